// Recognises a program that stopped because it looked outside its array.

export interface Crash {
  language: 'java' | 'python';
  /** Which end it fell off, if the error says. */
  end?: 'start' | 'finish';
}

export function findCrash(text: string): Crash | undefined {
  const java = /IndexOutOfBoundsException(?:: (?:Index:? |String index out of range: )?(-?)\d)?/.exec(text);
  if (java)
    return { language: 'java', end: java[1] === undefined ? undefined : java[1] ? 'start' : 'finish' };
  return /\bIndexError\b/.test(text) ? { language: 'python' } : undefined;
}
