import type { SkillFile } from '../files/manifest.ts';

/** `text` is absent where there is none to scan. */
export type CheckedFile = Omit<SkillFile, 'sha256'> & { text?: string; bytes?: Uint8Array };

export interface TextFile {
  path: string;
  text: string;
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
