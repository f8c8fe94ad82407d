// `#language` in a page: the first of the reader's languages that has a file in client/locales, or else English.
// Every module with a message waits for this one, so a message may be looked up as its module loads.
import { catalogues } from 'virtual:catalogues';

export { compile } from './precompiled';

const languageOf = (tag: string) => tag.split('-')[0]!;
const preferred = navigator.languages.map(languageOf).find((name) => name === 'en' || name in catalogues);
// A catalogue that does not arrive leaves the page in English.
const loaded = await catalogues[preferred ?? 'en']?.game().catch(() => undefined);

export const locale = loaded ? preferred! : 'en-GB';
export const translations = loaded?.default ?? {};
document.documentElement.lang = locale;
