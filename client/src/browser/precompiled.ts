// `#language` in a worker, which is always English: a worker returns data, and the page puts it into words.

/** The build has already replaced each message that has arguments with its tokens, so no parser is shipped. */
export const compile = (message: string | unknown[]) => (typeof message === 'string' ? [message] : message);
export const locale = 'en-GB';
export const translations = {};
