// What a terminal obeys in a program's output: cleared screens, colours and other codes.
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: they are this file's subject

const colourCode = /\x1b\[([\d;]{0,40})m/g;
const anyCode = /\x1b(?:\[[\d;?]{0,40}[a-z]|\][^\x07\x1b]{0,200}(?:\x07|\x1b\\)|\(B)|\x07/gi;
/** Clearing the screen, or moving the cursor back up to draw over it. */
const newScreen = /\x1b\[(?:[0-3]?J|(?:[01];[01])?[Hf]|\d{0,4}[AF])|\x1bc|\f/;

export const withoutColours = (text: string): string => text.replace(colourCode, '');

/** Returns the line's text on each screen that it is part of. Nearly every line is on one. */
export const splitScreens = (line: string): string[] =>
  line.split(newScreen).map((part) => part.replace(anyCode, ''));

/** They mean neither alive nor dead. */
const colourMarks = [...'◆◇◈◊'];

/** For a program that tells deer from empty cells by colour alone. Each colour becomes a mark of its own. */
export function withColoursAsMarks(text: string): string {
  const marks = new Map<string, string>();
  let [ink, paper] = ['', ''];

  function obey(codes: string): void {
    for (const [code] of (codes || '0').matchAll(/[34]8;(?:5;\d+|2;\d+;\d+;\d+)|\d+/g)) {
      if (/^(0+|39)$/.test(code)) ink = '';
      else if (/^[39]\d/.test(code)) ink = code;
      if (/^(0+|49|27)$/.test(code)) paper = '';
      else if (/^(4\d|10\d|7$)/.test(code)) paper = code;
    }
  }

  function paint(mark: string): string {
    const colour = mark === ' ' ? paper : ink + paper;
    if (!colour) return mark;
    if (!marks.has(colour)) marks.set(colour, colourMarks[marks.size % colourMarks.length]!);
    return marks.get(colour)!;
  }

  // Splitting leaves the text at the even places, and the codes at the odd ones. Words are no cells.
  return text
    .split(colourCode)
    .map((part, i) => {
      if (i % 2 === 0) return /(\p{L})(?!\1)\p{L}/u.test(part) ? part : part.replace(/\P{C}/gu, paint);
      obey(part);
      return '';
    })
    .join('');
}
