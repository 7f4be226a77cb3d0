import type { PickedFile } from '#renderer/ui/dropped-files.ts';
import { api } from '../api.ts';
import { fileListProblem, withId, type WorkingCopy, type WorkingFile } from './working-copy.ts';

/** Whether a file is the one at `path`, or in the folder there. */
export function isAt(path: string) {
  return (file: { path: string }) => file.path === path || file.path.startsWith(`${path}/`);
}

export function moved(files: WorkingFile[], from: string, to: string): WorkingFile[] {
  return files.map((file) =>
    isAt(from)(file) ? { ...file, path: to + file.path.slice(from.length) } : file,
  );
}

/** Windows users type backslashes, and anyone may type a leading `./`. */
export function tidyPath(typed: string): string {
  return typed
    .trim()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '');
}

/** Adds files, in place of any at the same paths. A replaced file keeps its executable bit. */
export async function addFiles(copy: WorkingCopy, picked: PickedFile[]) {
  const paths = new Set(picked.map(({ path }) => path));
  const others = () => copy.files.filter(({ path }) => !paths.has(path));
  const problem = fileListProblem(
    [...others(), ...picked.map(({ path, content }) => ({ path, size: content.size }))],
    copy.kind(),
  );
  if (problem) throw new Error(problem);

  const added: WorkingFile[] = [];
  for (const { path, content } of picked) {
    const facts = await api.files.store({ body: content });
    const executable = copy.files.find((file) => file.path === path)?.executable ?? facts.shebang;
    added.push(withId({ ...facts, path, executable }));
  }
  const replaced = copy.files.filter(({ path }) => paths.has(path));
  copy.setFiles([...others(), ...added]);
  return { replaced, undo: () => copy.setFiles([...others(), ...replaced]) };
}
