// Room codes: six characters, without the look-alikes 0, O, 1, I and L.
import { pick, type Random } from '../life/random';

const alphabet = [...'23456789ABCDEFGHJKMNPQRSTUVWXYZ'];
const codeLength = 6;

export const makeCode = (random: Random, length = codeLength): string =>
  Array.from({ length }, () => pick(random, alphabet)).join('');

/** Accepts any case, with spaces or dashes. Returns the code as it is stored, or undefined if it cannot be one. */
export function parseCode(text: string, length = codeLength): string | undefined {
  const characters = [
    ...text
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[\s\p{Pd}]/gu, ''),
  ];
  const valid = characters.length === length && characters.every((each) => alphabet.includes(each));
  return valid ? characters.join('') : undefined;
}

/** In two halves, which are easier to read aloud. */
export const formatCode = (code: string): string => `${code.slice(0, 3)} ${code.slice(3)}`;
