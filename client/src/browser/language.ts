// `#language` in a browser. The build has already put the reader's words in the place of each message.

/** A message that has arguments has become its tokens. */
export const compile = (message: string | unknown[]) => (typeof message === 'string' ? [message] : message);

/** `boot.ts` has chosen it. A worker has no document, and shows no words. */
export const locale = globalThis.document?.documentElement.lang ?? 'en-GB';
