// Finds the messages in the source, and compiles them and their translations for the client's build.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import { normalizePath, type Plugin, parseSync, type Rolldown, Visitor } from 'vite';
import { messageId } from '../shared/src/message-id.ts';

const inProject = (path: string) => normalizePath(fileURLToPath(new URL(`../${path}`, import.meta.url)));
const importsMessages = /\/(i18n|rich)['"];/;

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

export const localesFolder = inProject('client/locales');

export const languagesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []);

/** Returns a test for the files whose translations can wait until the Lab or a lesson is opened. */
async function findLabFiles(context: Rolldown.PluginContext): Promise<(file: string) => boolean> {
  const firstPage = new Set([inProject('client/src/main.tsx')]);
  for (const file of firstPage) {
    for (const node of parseSync(file, readFileSync(file, 'utf8')).program.body) {
      if (!('source' in node) || !node.source || ('importKind' in node && node.importKind === 'type'))
        continue;
      const id = (await context.resolve(node.source.value, file))?.id ?? '';
      if (/\.tsx?$/.test(id)) firstPage.add(id);
    }
  }
  return (file) =>
    /\/(client|shared)\/src\/(lab|lessons|activities|check)\//.test(file) && !firstPage.has(file);
}

function compileCatalogue(file: string, isWanted: (message: string) => boolean) {
  const translated = PO.parse(readFileSync(file, 'utf8')).items.filter(
    ({ msgid, msgstr, obsolete, flags }) => msgstr[0] && !obsolete && !flags.fuzzy && isWanted(msgid),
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

/** Each `.po` file in `folder` becomes two scripts, the game's and the Lab's, which only its readers fetch. */
export function pageMessages(folder = localesFolder): Plugin[] {
  const languages = languagesIn(folder);
  let labFiles: ReturnType<typeof findLabFiles> | undefined;
  let messages: ReturnType<typeof extractMessages> | undefined;
  const loaderOf = (language: string, part: string) =>
    `${part}: () => import(${JSON.stringify(`${join(folder, language)}.po?${part}`)})`;

  const catalogues: Plugin = {
    name: 'catalogues',
    resolveId: { filter: { id: /^virtual:catalogues$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /virtual:catalogues$|\.po\?(game|lab)$/ },
      async handler(id) {
        const [file, part] = id.split('?');
        if (!part) {
          const entries = languages.map(
            (name) => `${name}: { ${loaderOf(name, 'game')}, ${loaderOf(name, 'lab')} }`,
          );
          return `export const catalogues = { ${entries.join(', ')} };`;
        }
        labFiles ??= findLabFiles(this);
        messages ??= extractMessages();
        const isLabFile = await labFiles;
        const partOf = (message: string) =>
          [...(messages!.get(message) ?? [])].map(inProject).every(isLabFile) ? 'lab' : 'game';
        return `export default ${JSON.stringify(compileCatalogue(file!, (message) => partOf(message) === part))};`;
      },
    },
    transform: {
      filter: { id: /\.tsx?$/, code: importsMessages },
      async handler(code, file) {
        if (languages.length === 0) return null;
        labFiles ??= findLabFiles(this);
        if (!(await labFiles)(file)) return null;
        return {
          code: `import ${JSON.stringify(inProject('client/src/browser/lab-language.ts'))};${code}`,
          map: null,
        };
      },
    },
  };
  return [precompile('client/src/browser/language.ts'), catalogues];
}
