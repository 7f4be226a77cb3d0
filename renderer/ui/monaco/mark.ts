/** A remark on a line of code. */
export interface Mark {
  line: number;
  tone: 'danger' | 'warning' | 'neutral' | 'accent';
  message: string;
}
