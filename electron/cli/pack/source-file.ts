export interface SourceFile {
  /** From the folder that is pushed, with slashes. */
  path: string;
  size: number;
  /** Or anything else that is no ordinary file. */
  isLink: boolean;
  /** Undefined where nothing says, as on Windows. */
  executable: boolean | undefined;
  /** Git has it, or would store it, with LF where the disk has CRLF. */
  toLf: boolean;
}
