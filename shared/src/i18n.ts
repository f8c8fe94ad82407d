// Texts that people read. A message is written in English where it is used, in ICU MessageFormat, and Lingui
// fills it in. No macro is involved, so it runs as written in a page, a worker, a test or a plain Node script.
import { setupI18n } from '@lingui/core';
import { compile, locale } from '#language';

/** The reader's language and country, for `Intl`. */
export { locale };

/** The language alone, such as `es`. */
export const language = locale.split('-')[0]!;

/** Every brace switches between text and an argument's own syntax, so `one {deer}` names no argument. */
type InTextAfter<Part, InText> = Part extends `${string}}${infer Rest}`
  ? InTextAfter<Rest, InText extends true ? false : true>
  : InText;

type LeadingName<Rest> = Rest extends `${infer Inside}}${string}`
  ? Inside extends `${infer Name},${string}`
    ? Name
    : Inside
  : never;

/** The names of a message's arguments. */
export type ArgumentsOf<Message, InText = true, Found = never> = Message extends `${infer Part}{${infer Rest}`
  ? InTextAfter<Part, InText> extends true
    ? ArgumentsOf<Rest, false, Found | LeadingName<Rest>>
    : ArgumentsOf<Rest, true, Found>
  : Found;

type Values<Names extends string> = [Names] extends [never] ? [] : [values: Record<Names, string | number>];

/**
 * Returns `message` in the reader's language, with `values` filled in.
 * `message` must be a string literal, since the build and the catalogue find it in the source.
 */
export const t = <Message extends string>(message: Message, ...[values]: Values<ArgumentsOf<Message>>) =>
  translate(message, values);

/** The build chooses the words, so Lingui's catalogue needs to hold only the message in hand. */
const i18n = setupI18n({ locale, messages: { [locale]: {} } });

/** `t` without its types, for other functions that take a message. */
export function translate(message: string, values: Record<string, unknown> = {}): string {
  i18n.load(locale, { message: compile(message) });
  return i18n._(
    'message',
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, literal(value)])),
  );
}

/** Hebrew, Arabic and the other scripts that run from right to left. */
const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdcf\ufdf0-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a typed name from turning the words and numbers beside it around, as `<bdi>` does. */
const isolate = (text: string): string => (rightToLeft.test(text) ? `\u2068${text}\u2069` : text);

/** Lingui decodes escapes such as `\x41` after filling in, which must not change a name that someone typed. */
const literal = (value: unknown) =>
  typeof value === 'string' ? isolate(value).replaceAll('\\', '\\x5c') : value;
