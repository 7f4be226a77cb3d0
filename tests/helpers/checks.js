import { describeFile } from '#core/platform/files/content.ts';
import { readFileContent } from '#core/registry/readers/read.ts';
import { checkContent } from '#shared/registry/checks/checks.ts';

export const withText = (file) => ({ ...file, ...readFileContent(file) });

/** The findings of one code in `{path: content}`, or in a text as `notes.md`. */
export function findingsIn(content, wanted) {
  const files = Object.entries(typeof content === 'string' ? { 'notes.md': content } : content);
  return checkContent(
    files.map(([path, bytes]) => withText(describeFile(path, Buffer.from(bytes), false))),
  ).filter(({ code }) => !wanted || code === wanted);
}

export const reasonsIn = (content, code) => findingsIn(content, code).map(({ reason }) => reason);
