// Texts that people read. A message is written in English where it is used, in ICU MessageFormat, and Lingui
// fills it in. No macro is involved, so it runs as written in a page, a worker, a test or a plain Node script.
import { setupI18n } from '@lingui/core';
import { compile, locale, translations } from '#language';
import { messageId } from './message-id';

/** The reader's language, for `Intl`. */
export { locale };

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

const i18n = setupI18n({ locale, messages: { [locale]: translations } });

/** `t` without its types, for other functions that take a message. */
export function translate(message: string, values: Record<string, unknown> = {}): string {
  const english = compile(message);
  const id = messageId(english);
  translations[id] ??= english;
  return i18n._(
    id,
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, literal(value)])),
  );
}

/** Lingui decodes escapes such as `\x41` after filling in, which must not change a name that someone typed. */
const literal = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\\', '\\x5c') : value);
