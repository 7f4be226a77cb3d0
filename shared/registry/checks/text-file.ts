export interface TextFile {
  path: string;
  text: string;
  /** The text was picked out from among other bytes, as in `Reading`. */
  isScraps?: boolean;
}

/** Turns offsets into line numbers. Offsets must not decrease, which keeps the whole pass linear. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let nextBreak = text.indexOf('\n');
  return (offset) => {
    while (nextBreak !== -1 && nextBreak < offset) {
      line += 1;
      nextBreak = text.indexOf('\n', nextBreak + 1);
    }
    return line;
  };
}
