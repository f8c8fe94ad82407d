// Finds the messages in the source, and compiles them and their translations for the client's build.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import { normalizePath, type Plugin, parseSync, Visitor } from 'vite';
import { messageId } from '../shared/src/message-id.ts';

const inProject = (path: string) => normalizePath(fileURLToPath(new URL(`../${path}`, import.meta.url)));
const importsMessages = /\/(i18n|rich)';/;

/** Returns the first argument of each call of `t` and `rich`, in the order of the source. */
function messagesIn(code: string, file: string) {
  const found: { message: string; start: number; end: number }[] = [];
  if (!importsMessages.test(code)) return found;
  new Visitor({
    CallExpression({ callee, arguments: [first], start }) {
      if (callee.type !== 'Identifier' || !['t', 'rich'].includes(callee.name)) return;
      if (first?.type !== 'Literal' || typeof first.value !== 'string') {
        const line = code.slice(0, start).split('\n').length;
        throw new Error(`${file}:${line}: the message of ${callee.name}() must be one string literal.`);
      }
      found.push({ message: first.value, start: first.start, end: first.end });
    },
  }).visit(parseSync(file, code).program);
  return found;
}

/** Returns every message, with the files that use it. */
export function extractMessages(): Map<string, Set<string>> {
  const messages = new Map<string, Set<string>>();
  const files = ['client/src', 'shared/src'].flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true }).map((file) => normalizePath(`${folder}/${file}`)),
  );
  for (const file of files.filter((name) => /(?<!\.test)\.tsx?$/.test(name)).sort()) {
    for (const { message } of messagesIn(readFileSync(inProject(file), 'utf8'), file)) {
      messages.set(message, (messages.get(message) ?? new Set()).add(file));
    }
  }
  return messages;
}

function compileCatalogue(file: string) {
  const translated = PO.parse(readFileSync(file, 'utf8')).items.filter(
    ({ msgstr, obsolete, flags }) => msgstr[0] && !obsolete && !flags.fuzzy,
  );
  return Object.fromEntries(
    translated.map(({ msgid, msgstr }) => [messageId(compile(msgid)), compile(msgstr[0]!)]),
  );
}

/** Replaces each message that has arguments with its tokens, and makes `languageModule` the `#language`. */
function precompile(languageModule: string): Plugin {
  return {
    name: 'precompile-messages',
    enforce: 'pre',
    resolveId: { filter: { id: /^#language$/ }, handler: () => inProject(languageModule) },
    transform: {
      filter: { id: /\.tsx?$/, code: importsMessages },
      handler(code, file) {
        for (const { message, start, end } of messagesIn(code, file).reverse()) {
          const tokens = compile(message);
          if (tokens.length === 1 && tokens[0] === message) continue;
          code = code.slice(0, start) + JSON.stringify(tokens) + code.slice(end);
        }
        return { code, map: null };
      },
    },
  };
}

export const workerMessages = () => precompile('client/src/browser/precompiled.ts');

/** Each `.po` file in `folder` becomes a script of its own, which only readers of that language fetch. */
export function pageMessages(folder = inProject('client/locales')): Plugin[] {
  const catalogues: Plugin = {
    name: 'catalogues',
    resolveId: { filter: { id: /^virtual:catalogues$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:catalogues$|\.po$/ },
      handler(id) {
        if (id.endsWith('.po')) return `export default ${JSON.stringify(compileCatalogue(id))};`;
        const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.po')) : [];
        const loaders = files.map(
          (name) => `"${basename(name, '.po')}": () => import(${JSON.stringify(join(folder, name))})`,
        );
        return `export const catalogues = { ${loaders.join(', ')} };`;
      },
    },
  };
  return [precompile('client/src/browser/language.ts'), catalogues];
}
