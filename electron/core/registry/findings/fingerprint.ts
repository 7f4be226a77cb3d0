import { hash } from 'node:crypto';
import { partsOf, type Part } from '#shared/registry/checks/parts.ts';
import type { CheckedFile } from '#shared/registry/checks/reading.ts';
import { statementAt } from '#shared/registry/checks/statement.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { STARTED_REASONS } from '#shared/registry/findings/risk.ts';
import type { PrintedFinding } from '#shared/registry/findings/schemas.ts';

type File = CheckedFile & { sha256: string };

/** Findings of these kinds are the same wherever they stand, as long as they name the same thing. */
const NAMING_VALUES = ['host', 'tool', 'other', 'version'];

/** A hook's or a server's entry is the same when another is added after it, and a comma with that. */
function entryAt(lines: string[], line: number, endLine: number): string {
  return lines
    .slice(line - 1, endLine)
    .map((text) => text.trim())
    .join('\n')
    .replace(/,$/, '');
}

/**
 * A fingerprint covers a finding's kind, its file and the whole statement that it is in, and no line number.
 * Inside an archive or a document it covers the inner path too. One with no line covers the whole file.
 * Stored acceptances depend on this exact form.
 */
export function withFingerprints(findings: Finding[], files: File[]): PrintedFinding[] {
  const byPath = new Map<string | undefined, File>(files.map((file) => [file.path, file]));
  const excerpts = new Map<Part, { lines: string[]; hashes: Map<string, string> }>();
  const parts = new Map<File, Map<string, Part>>();

  function excerptOf(part: Part, line: number, endLine: number, read = statementAt): string {
    const known = excerpts.get(part) ?? {
      lines: part.text?.split(/\r?\n/) ?? [],
      hashes: new Map<string, string>(),
    };
    const key = `${line} ${endLine} ${String(read === statementAt)}`;
    const excerpt = known.hashes.get(key) ?? hash('sha256', read(known.lines, line, endLine));
    excerpts.set(part, known);
    known.hashes.set(key, excerpt);
    return excerpt;
  }

  function partAt(file: File, inner: NonNullable<Finding['inner']>): Part | undefined {
    if (inner.path === undefined && inner.page === undefined) return file;
    const keyOf = ({ path = '', page = 0 }: typeof inner) => `${page} ${path}`;
    const all = parts.get(file) ?? new Map(partsOf(file).map((part) => [keyOf(part), part]));
    parts.set(file, all);
    return all.get(keyOf(inner));
  }

  function matchedBy(found: Finding): unknown[] {
    const { code, reason, path, inner, values = {} } = found;
    const isFlow = reason.includes('flow') || code === 'configuration';
    const name = isFlow ? undefined : NAMING_VALUES.find((value) => value in values);
    if (name) return [code, code === 'url' ? '' : reason, values[name]];
    // A line may hold several links, of which an update breaks one.
    if (code === 'link') return [code, reason, path, values.target];
    const file = byPath.get(path);
    if (!file) return [code, reason, values];
    const [part, { line, endLine }] = inner ? [partAt(file, inner), inner] : [file, found];
    // A private key starts as every other does.
    const isOnItsLines = part && line !== undefined && reason !== 'private-key';
    const read = STARTED_REASONS.includes(reason) ? entryAt : statementAt;
    return [
      code,
      reason,
      path,
      isOnItsLines ? excerptOf(part, line, endLine ?? line, read) : file.sha256,
      ...(inner ? [inner.path ?? ''] : []),
      // A plugin's JSON may have all its commands on one line.
      ...(reason.startsWith('plugin-') ? [values.text] : []),
      // A hook's event and matcher stand outside its entry.
      ...('event' in values ? [values.event] : []),
      // What flows, and where to, may be set far from the line that the finding is on.
      ...(isFlow ? [values.credential, values.host, values.target] : []),
    ];
  }

  return findings.map((found) => ({
    ...found,
    fingerprint: hash('sha256', JSON.stringify(matchedBy(found))),
  }));
}
