// The little of Papa Parse that we use. Its published types would bring all of Node's into `shared`.
declare module 'papaparse' {
  const Papa: {
    parse(
      text: string,
      options: { delimiter: string; newline: string },
    ): { data: string[][]; errors: { row?: number }[] };
    unparse(rows: unknown[][], options: { delimiter: string; quotes(cell: unknown): boolean }): string;
  };
  export default Papa;
}
