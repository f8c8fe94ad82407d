// The two secrets that are printed and typed: a student's card, and a teacher's key.
import type { Random } from '../life/random';
import { makeCode, parseCode } from '../protocol/room-code';

/** 54 bits, which cannot be guessed even with no limit on tries. */
const cardLength = 11;
const keyLength = 24;

export const makeCard = (random: Random): string => makeCode(random, cardLength);
export const parseCard = (typed: string): string | undefined => parseCode(typed, cardLength);

export const makeTeacherKey = (random: Random): string => makeCode(random, keyLength);

/** Returns the keys that the text may stand for. The key of a room from release 0.1.0 must be given exactly. */
export function readingsOfKey(typed: string): string[] {
  const exact = /^[\w-]{22,64}$/.exec(typed.trim())?.[0];
  return [...new Set([parseCode(typed, keyLength), exact])].filter((key) => key !== undefined);
}

/** In groups of four, which are easier to copy. */
export const formatSecret = (secret: string): string =>
  /^[\dA-Z]+$/.test(secret) ? secret.replace(/.{4}(?=.)/g, '$& ') : secret;
