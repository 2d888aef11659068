// The part of Papa Parse that is used. Its published types would bring Node's into the pure layers.
declare module 'papaparse' {
  interface Reading {
    delimiter: string;
    newline: string;
    /** The most rows to read. */
    preview?: number;
    /** Takes quotation marks for plain text. */
    fastMode?: boolean;
  }

  const Papa: {
    parse(text: string, reading: Reading): { data: string[][]; errors: unknown[] };
    unparse(rows: unknown[][], writing: { escapeFormulae: RegExp }): string;
  };
  export default Papa;
}
