// Takes off what forums, Markdown, web pages and e-mail put around a pattern.

export interface Block {
  lines: string[];
  /** How many lines of the file come before this block. */
  offset: number;
}

/** Every format keeps its comments on lines that start with one of these. */
export const isComment = (line: string): boolean => /^\s*[#!]/.test(line);

const entities: Record<string, string> = { nbsp: ' ', quot: '"', amp: '&', '#36': '$', '#33': '!' };

/** Post: the same number of lines, without reply marks (`> `) and the HTML of a page's source. */
export function unquoted(lines: readonly string[]): string[] {
  const unquote = (line: string) =>
    line
      .replace(/^(?: {0,8}>){1,20} ?/, '')
      .replace(/<br ?\/?>$|<\/?p>|\[\/?quote[^\]]{0,80}\]/gi, '')
      .replace(/&(nbsp|quot|amp|#36|#33);/g, (_, name: string) => entities[name]!);
  // Most lines have none of it, and one search is quicker than three.
  return lines.map((line) => (/[>[&]/.test(line) ? unquote(line) : line));
}

const opener =
  /(?:```|~~~)[`~]{0,9}(?:[\w-]{0,20}\s{0,9}$)?|`|\[code[^\]]{0,40}\]|(?:<(?:pre|code)[^>]{0,200}>){1,2}/i;
const closer = /`{1,12}|~{3,12}|\[\/code\]|(?:<\/(?:pre|code)>){1,2}/i;

/** No post has more, and each one costs a try of every reader. */
const mostBlocks = 200;

/** Post: the contents of each code block. One that is never closed runs to the end. */
export function codeBlocks(lines: readonly string[]): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  lines.forEach((line, offset) => {
    // A comment may talk about code without starting or ending a block.
    for (let rest = line; open || blocks.length < mostBlocks; ) {
      const mark = isComment(rest) ? null : (open ? closer : opener).exec(rest);
      open?.lines.push(mark ? rest.slice(0, mark.index) : rest);
      if (!mark) return;
      open = open ? undefined : { lines: [], offset };
      if (open) blocks.push(open);
      rest = rest.slice(mark.index + mark[0].length);
    }
  });
  return blocks;
}
