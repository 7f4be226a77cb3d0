/** A remark on a line of code. */
export interface Mark {
  line: number;
  /** The mark is on the old side of a diff. */
  isRemoved?: boolean;
  tone: 'danger' | 'warning' | 'neutral' | 'accent';
  message: string;
}
