// Vite plugins that give each language its own copy of the client's scripts, with its messages in place. So a page
// fetches one language, and each message only with the script that shows it.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { compileMessageOrThrow as compile } from '@lingui/message-utils/compileMessage';
import { minifySync, type Plugin, transformWithOxc } from 'vite';
import {
  importsMessages,
  inProject,
  languagesIn,
  localesFolder,
  messagesIn,
  pageMessage,
  readCatalogue,
} from './messages.ts';

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);
const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** A message that has arguments is shipped as its tokens, so that no parser is. */
function asCode(message: string): string {
  const tokens = compile(message);
  return JSON.stringify(tokens.length === 1 && tokens[0] === message ? message : tokens);
}

function replaceMessages(replace: (message: string) => string): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    resolveId: { filter: { id: /^#language$/ }, handler: () => inProject('client/src/browser/language.ts') },
    transform: {
      filter: { id: /\.tsx?$/, code: importsMessages },
      handler(code, file) {
        for (const { message, start, end } of messagesIn(code, file).reverse())
          code = code.slice(0, start) + replace(message) + code.slice(end);
        return { code, map: null };
      },
    },
  };
}

/** For workers, which return data for the page to put into words. */
export const englishMessages = () => replaceMessages(asCode);

function openLanguage(code: string, catalogue = new Map<string, string>()) {
  // A script is cached for ever, so its name changes with its words.
  const ending = catalogue.size > 0 ? `.${code}-${digest(JSON.stringify([...catalogue]))}.js` : '.js';
  return {
    code,
    translate: (message: string) => catalogue.get(message) ?? message,
    rename: (script: string) => script.replace(/\.js$/, ending),
  };
}
type Language = ReturnType<typeof openLanguage>;

async function inline(name: string): Promise<string> {
  const file = inProject(`client/src/browser/${name}.ts`);
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  return minifySync(`${name}.js`, code).code;
}

/** Puts `boot.ts` where the page's scripts were, to choose among their copies. */
async function translatePage(html: string, languages: Language[]): Promise<string> {
  const [boot, start] = await Promise.all(['boot', 'start'].map(inline));
  const scriptTag = /\s*<(?:script type="module"|link rel="modulepreload")[^>]*="([^"]+)">(?:<\/script>)?/g;
  const sources = [...html.matchAll(scriptTag)].map(([, source]) => source!);
  const scripts = Object.fromEntries(languages.map(({ code, rename }) => [code, sources.map(rename)]));
  const inEachLanguage = (_: string, tag: string, message: string) =>
    languages
      .map(({ code, translate }) => `<${tag} lang="${code}">${escapeHtml(translate(message))}</${tag}>`)
      .join('');
  return html
    .replace(scriptTag, '')
    .replace(pageMessage, inEachLanguage)
    .replace('</title>', () => `</title><script data-scripts='${JSON.stringify(scripts)}'>${boot}</script>`)
    .replace('</body>', () => `<script>${start}</script></body>`);
}

/** The dev server speaks English only. */
export function translatedBuild(folder = localesFolder): Plugin[] {
  const english = openLanguage('en');
  const others = languagesIn(folder).map((code) => openLanguage(code, readCatalogue(folder, code)));
  const marked = new Map<string, string>();
  function mark(message: string): string {
    marked.set(digest(message), message);
    return `"message:${digest(message)}"`;
  }

  const copies: Plugin = {
    name: 'languages',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler: (html, { bundle }) => translatePage(html, bundle ? [english, ...others] : [english]),
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const names = new Set(chunks.map(({ fileName }) => posix.basename(fileName)));
        function copyOf(code: string, { translate, rename }: Language): string {
          const copy = code
            .replace(/[\w.-]+\.js\b/g, (name) => (names.has(name) ? rename(name) : name))
            .replace(/(["`])message:(\w{12})\1/g, (_, _quote, id) => asCode(translate(marked.get(id)!)));
          return minifySync('copy.js', copy, { module: true, compress: false, mangle: false }).code;
        }
        for (const chunk of chunks) {
          for (const language of others) {
            const fileName = language.rename(chunk.fileName);
            if (fileName !== chunk.fileName)
              this.emitFile({ type: 'asset', fileName, source: copyOf(chunk.code, language) });
          }
          chunk.code = copyOf(chunk.code, english);
        }
      },
    },
  };
  return [{ ...replaceMessages(mark), apply: 'build' }, { ...englishMessages(), apply: 'serve' }, copies];
}
