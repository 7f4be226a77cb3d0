import { hash } from 'node:crypto';
import type { CheckedFile } from '#shared/checks/text-file.ts';
import type { Finding } from '#shared/findings/finding.ts';
import type { PrintedFinding } from '#shared/findings/schemas.ts';

type File = Pick<CheckedFile, 'path' | 'text'> & { sha256: string };

/** These are the same finding wherever they stand, as long as they name the same thing. */
const NAMING_VALUES = ['host', 'tool', 'other', 'version'];

/** A command or a call goes on in the next line. A table's row ends in a bar too, and does not. */
const GOES_ON = /(?:[\\([{,+]| \x60|&&|^\s*[^\s|].*\|)$/;
const MAX_EXTRA_LINES = 20;

/**
 * A fingerprint covers a finding's kind, its file and the whole statement that it is in, and no line number.
 * One with no line covers the whole file. Stored acceptances depend on this exact form.
 */
export function withFingerprints(findings: Finding[], files: File[]): PrintedFinding[] {
  const byPath = new Map<string | undefined, File>(files.map((file) => [file.path, file]));
  const [lines, excerpts] = [new Map<File, string[]>(), new Map<string, string>()];

  function excerptOf(file: File, line: number, endLine: number): string {
    const key = `${line} ${endLine} ${file.path}`;
    const all = lines.get(file) ?? file.text?.split(/\r?\n/) ?? [];
    const excerpt = excerpts.get(key) ?? hash('sha256', statementAt(all, line, endLine));
    lines.set(file, all);
    excerpts.set(key, excerpt);
    return excerpt;
  }

  function matchedBy({ code, reason, path, line, endLine, values = {} }: Finding): unknown[] {
    const name = NAMING_VALUES.find((value) => value in values);
    if (name) return [code, code === 'url' ? '' : reason, values[name]];
    const file = byPath.get(path);
    if (!file) return [code, reason, values];
    // A private key starts as every other does.
    const isOnItsLines = line !== undefined && reason !== 'private-key';
    return [
      code,
      reason,
      path,
      isOnItsLines ? excerptOf(file, line, endLine ?? line) : file.sha256,
    ];
  }

  return findings.map((found) => ({
    ...found,
    fingerprint: hash('sha256', JSON.stringify(matchedBy(found))),
  }));
}

/** The matched lines with those that carry them on, where an address or an argument may stand. */
function statementAt(lines: string[], line: number, endLine: number): string {
  const goesOn = (number: number) => GOES_ON.test(lines[number - 1]?.trimEnd().slice(-1000) ?? '');
  let [first, last] = [line, endLine];
  while (line - first < MAX_EXTRA_LINES && goesOn(first - 1)) first -= 1;
  while (last - endLine < MAX_EXTRA_LINES && goesOn(last)) last += 1;
  return lines
    .slice(first - 1, last)
    .join('\n')
    .trim();
}
