// Finds the messages in the source, and reads their translations.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type CompiledMessage, compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import { normalizePath, parseSync, Visitor } from 'vite';

export const inProject = (path: string) =>
  normalizePath(fileURLToPath(new URL(`../${path}`, import.meta.url)));
export const importsMessages = /\/(i18n|rich)['"];/;

/** An element of the page that is shown before any script has come, with its tag and its message. */
export const pageMessage = /<(\w+) data-message>([^<]+)<\/\1>/g;

/** Returns the first argument of each call of `t` and `rich`, in the order of the source. */
export function messagesIn(code: string, file: string) {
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
  const add = (message: string, file: string) =>
    messages.set(message, (messages.get(message) ?? new Set()).add(file));
  const read = (file: string) => readFileSync(inProject(file), 'utf8');

  for (const [, , message] of read('client/index.html').matchAll(pageMessage))
    add(message!, 'client/index.html');
  const files = ['client/src', 'shared/src'].flatMap((folder) =>
    readdirSync(inProject(folder), { recursive: true }).map((file) => normalizePath(`${folder}/${file}`)),
  );
  for (const file of files.filter((name) => /(?<!\.test)\.tsx?$/.test(name)).sort())
    for (const { message } of messagesIn(read(file), file)) add(message, file);
  return messages;
}

export const localesFolder = inProject('client/locales');

export const languagesIn = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []);

/** The arguments of a message, and the branches of each `select`, by which the code chooses its words. */
function argumentsOf(tokens: CompiledMessage): string[] {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, kind, branches] = token;
    const inner = Object.entries((typeof branches === 'object' && branches) || {}).flatMap(
      ([key, branch]) => [
        ...(kind === 'select' ? [`{${name}, select, ${key}}`] : []),
        ...(Array.isArray(branch) ? argumentsOf(branch) : []),
      ],
    );
    return [`{${name}}`, ...inner];
  });
}

const placeholdersOf = (message: string) =>
  new Set([...argumentsOf(compile(message)), ...(message.match(/<\/?\w+>/g) ?? [])]);

/** Returns what is wrong with a translation, if anything. It may choose by an argument where English need not. */
export function faultIn(english: string, translation: string): string | undefined {
  if (translation.includes("'")) return 'has a straight apostrophe, which ICU takes for a quote: use ’';
  const wanted = placeholdersOf(english);
  let found: Set<string>;
  try {
    found = placeholdersOf(translation);
  } catch (error) {
    return `is not valid ICU: ${(error as Error).message.split('\n')[0]}`;
  }
  const missing = [...wanted].find((each) => !found.has(each));
  const extra = [...found].find((each) => !wanted.has(each) && !each.includes(', select,'));
  if (missing) return `lacks ${missing}`;
  return extra && `has ${extra}, which the English has not`;
}

/** Returns the finished translations by their English. Throws if one is broken. */
export function readCatalogue(folder: string, language: string): Map<string, string> {
  const { items } = PO.parse(readFileSync(join(folder, `${language}.po`), 'utf8'));
  const finished = items.filter(({ msgstr, obsolete, flags }) => msgstr[0] && !obsolete && !flags.fuzzy);
  for (const { msgid, msgstr } of finished) {
    const fault = faultIn(msgid, msgstr[0]!);
    if (fault) throw new Error(`${language}.po: the translation of "${msgid}" ${fault}.`);
  }
  return new Map(finished.map(({ msgid, msgstr }) => [msgid, msgstr[0]!]));
}
