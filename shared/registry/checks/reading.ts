import type { SkillFile } from '#shared/platform/files/manifest.ts';

export interface Format {
  name: string;
  /** `media` is pictures, fonts and sound; `metadata` is what a system leaves beside files. */
  kind: 'program' | 'archive' | 'document' | 'media' | 'metadata';
  /** The extensions that files of this format go by. */
  extensions: readonly string[];
}

/** Why some or all of a file was not read. Each is a `reason` of the code `uninspected`. */
export type Obstacle =
  | 'archive'
  | 'damaged'
  | 'encrypted'
  | 'macros'
  | 'no-text'
  | 'not-text'
  | 'pdf-font'
  | 'program'
  | 'too-deep'
  | 'too-large'
  | 'too-slow'
  | 'unknown'
  | 'unopened';

/** What could be read of a file's bytes. It does not depend on the file's name. */
export interface Reading {
  /** The format is absent for text, and for bytes of no known format. */
  format?: Format;
  text?: string;
  /** The text was picked out from among other bytes, where addresses and base64 are everyday. */
  isScraps?: boolean;
  /** The file is text, but in UTF-16 or with zero bytes. */
  isOddText?: boolean;
  pages?: string[];
  /** The files inside this one. */
  entries?: CheckedFile[];
  obstacle?: Obstacle;
}

export type CheckedFile = Omit<SkillFile, 'sha256'> & Reading;
