export interface SourceFile {
  /** From the folder that is pushed, with slashes. */
  path: string;
  size: number;
  /** Why it cannot be packed, if it cannot. */
  obstacle?: 'link' | 'sparse' | 'submodule' | 'unmerged';
  /** It is packed empty, so that the registry can say that it was left behind. */
  nameOnly?: boolean;
  /** Undefined where nothing says, as on Windows. */
  executable?: boolean;
  /** The line ending that it is to have, where the disk's may be an accident of this checkout. */
  ending?: '\n' | '\r\n';
}
