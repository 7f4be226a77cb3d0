import { isatty } from 'node:tty';
import picocolors from 'picocolors';
import type { Failure } from './failure.ts';

const wantsColor = (stream: { fd: number }) =>
  isatty(stream.fd) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

/** Colour is decided here, since the package's default would colour any CI log and any Windows pipe. */
export const color = picocolors.createColors(wantsColor(process.stdout));

export const isInteractive = isatty(0) && isatty(2);

/**
 * Escapes text from a server or a repository, which could otherwise move the cursor or forge a
 * line.
 */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, escaped);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Prints a result, to stdout. */
export function print(line = ''): void {
  console.log(line);
}

export function printJson(value: unknown): void {
  // JSON itself leaves DEL, the C1 controls and the bidirectional ones as they are.
  print(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f\p{Bidi_Control}]/gu, escaped));
}

/** Prints anything that is not a result, to stderr. */
export function say(line: string): void {
  clearProgress();
  console.error(plain(line));
}

export function printFailure({ code, message }: Failure, asJson: boolean): void {
  say(`skilldesk: ${message}`);
  if (asJson) printJson({ error: { code, message } });
}

/** Shows a line of progress that the next one overwrites, on a terminal only. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) {
    process.stderr.write(`\r\u001b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
  }
}

export function clearProgress(): void {
  showProgress('');
}

export function formatSize(bytes: number): string {
  return bytes < 1024 ** 2
    ? `${Math.ceil(bytes / 1024)} KB`
    : `${(bytes / 1024 ** 2).toFixed(1)} MB`;
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
