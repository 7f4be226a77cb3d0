import ignore from 'ignore';
import type { LoadedFile } from '#core/platform/files/content.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';

type File = Pick<LoadedFile, 'path' | 'bytes'>;

/** The attributes under which git converts a file at checkout, each with the texts that it changes. */
const CONVERSIONS = [
  { attribute: /\s(?:[-!]eol|eol=crlf|crlf)\b/, changes: /(?<!\r)\n/ },
  { attribute: /\sident\b/, changes: /\$Id/ },
  { attribute: /\s(?:filter|working-tree-encoding)\b/, changes: /^/ },
];

/** Leaves out each `.gitattributes` under which git would check out other bytes than these. */
export function withoutConversions<One extends File>(files: One[]): One[] {
  return files.filter(
    (file) => fileNameOf(file.path).toLowerCase() !== '.gitattributes' || !convertsAny(file, files),
  );
}

function convertsAny({ path: own, bytes: rules }: File, files: File[]): boolean {
  const prefix = own.slice(0, -fileNameOf(own).length);
  const lines = rules.toString().match(/^[ \t]*[^#\s].*/gm) ?? [];
  return CONVERSIONS.some(({ attribute, changes }) => {
    const patterns = lines.filter((line) => attribute.test(line.trim())).map(patternOf);
    if (patterns.length === 0) return false;
    const matcher = ignore({ allowRelativePaths: true }).add(patterns);
    return files.some(
      ({ path, bytes }) =>
        path.startsWith(prefix) &&
        matcher.ignores(path.slice(prefix.length)) &&
        changes.test(bytes.toString('latin1')),
    );
  });
}

/** A pattern that git may read in another way than `ignore` does is taken to match all files. */
function patternOf(line: string): string {
  const [pattern = ''] = line.trim().split(/\s/, 1);
  return /["!\\]|\[[:^]/.test(pattern) ? '*' : pattern;
}
