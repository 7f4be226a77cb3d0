import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { finding, placeInside, type Finding } from '../findings/finding.ts';
import type { CheckedFile } from './reading.ts';

/** A file or a page inside a file of a skill. Its `path` starts there, and is empty for its own pages. */
export type Part = CheckedFile & { page?: number };

/**
 * The most unread parts of each kind to report in one file. Each finding stands for the whole file,
 * so more would add nothing.
 */
const MAX_UNREAD = 3;

/** Lists all that is inside a file, at any depth. */
export function partsOf(file: CheckedFile, path = ''): Part[] {
  const facts = { path, size: 0, binary: false, shebang: false, executable: false };
  const pages = (file.pages ?? []).map((text, index) => ({ ...facts, text, page: index + 1 }));
  const entries = (file.entries ?? []).flatMap((entry) => {
    const inner = path ? `${path}/${entry.path}` : entry.path;
    return [{ ...entry, path: inner }, ...partsOf(entry, inner)];
  });
  return [...pages, ...entries];
}

/**
 * Lets the checks take the parts of some files for files. Each stands in under a path that no file
 * of a skill can have, and `restore` puts the findings in their true places.
 */
export function standInsFor(files: CheckedFile[]) {
  const origins = new Map<string | undefined, { path: string; part: Part }>();
  const standIns = files.flatMap((file) =>
    partsOf(file).map((part) => {
      const path = `/${origins.size}/${part.page ? '' : fileNameOf(part.path).slice(-100)}`;
      origins.set(path, { path: file.path, part });
      return { ...part, path };
    }),
  );

  // The lines of text that was taken out of other bytes are not lines of the file.
  const extracted = new Set(
    files.filter((file) => file.binary && (file.format ?? file.isScraps)).map(({ path }) => path),
  );

  function restore(found: Finding): Finding {
    const origin = origins.get(found.path);
    const { line, endLine } = found;
    if (!origin) {
      const isInside = line !== undefined && extracted.has(found.path ?? '');
      return isInside ? placeInside(found, found.path ?? '', { line, endLine }) : found;
    }
    const { path, page } = origin.part;
    return placeInside(found, origin.path, { path: path || undefined, page, line, endLine });
  }
  return { standIns, restore: (findings: Finding[]) => withFewUnread(findings.map(restore)) };
}

function withFewUnread(findings: Finding[]): Finding[] {
  const [seen, omitted] = [new Map<string, number>(), new Map<string, number>()];
  const listed = findings.filter(({ code, reason, path = '', inner }) => {
    if (code !== 'uninspected' || !inner) return true;
    const count = (seen.get(`${reason} ${path}`) ?? 0) + 1;
    seen.set(`${reason} ${path}`, count);
    if (count > MAX_UNREAD) omitted.set(path, (omitted.get(path) ?? 0) + 1);
    return count <= MAX_UNREAD;
  });
  const others = [...omitted].map(([path, count]) =>
    finding('uninspected.others', { path }, { path, count }),
  );
  return [...listed, ...others];
}
