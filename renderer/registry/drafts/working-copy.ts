import { reactive, ref, shallowReactive } from 'vue';
import { restoreEndings, withoutEndings } from '#shared/platform/files/endings.ts';
import type { SkillFile } from '#shared/platform/files/manifest.ts';
import { findFileListFault } from '#shared/registry/drafts/file-list.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { api } from '../api.ts';
import { textOf } from '../files/content.ts';
import { describeFinding } from '../findings/describe.ts';

/** `id` follows a file through renames, and changes when its content is replaced from outside. */
export type WorkingFile = SkillFile & { id: number };

/** An opened file's text: as read, as last uploaded, and as it is now. */
type Text = Record<'original' | 'sent' | 'now', string>;

export type WorkingCopy = ReturnType<typeof useWorkingCopy>;

/** Matches a shebang, but not Rust's `#![…]`. */
const SHEBANG = /^#!(?!\[)/;

let lastId = 0;

export function withId(file: SkillFile): WorkingFile {
  return { ...file, id: ++lastId };
}

/** Says why a draft could not hold these files, if it could not. */
export function fileListProblem(
  files: { path: string; size: number }[],
  kind: Kind,
): string | undefined {
  const fault = findFileListFault(files, kind);
  return fault && describeFinding(fault);
}

/** A draft's files as they are in the editor, which may be ahead of what is stored. */
export function useWorkingCopy(kind: () => Kind = () => 'skill') {
  const files = ref<WorkingFile[]>([]);
  /** This count rises with each change. */
  const changeCount = ref(0);
  const texts = shallowReactive(new Map<number, Text>());
  const madeExecutable = new Set<number>();

  /** Takes over what the server holds. A file that is the same there keeps its undo history. */
  function adopt(stored: SkillFile[]) {
    const current = new Map(files.value.map((file) => [file.path, file]));
    files.value = stored.map((file) => {
      const mine = current.get(file.path);
      const text = mine && texts.get(mine.id);
      const isSame = mine?.sha256 === file.sha256 && text?.now === text?.sent;
      return isSame ? { ...file, id: mine.id } : withId(file);
    });
  }

  function setFiles(next: WorkingFile[]) {
    const problem = fileListProblem(next, kind());
    if (problem) throw new Error(problem);
    files.value = next;
    changeCount.value += 1;
  }

  async function load({ id, sha256 }: WorkingFile) {
    if (texts.has(id)) return;
    const original = await textOf(await api.files.read({ sha256 }));
    const now = withoutEndings(original);
    if (!texts.has(id)) texts.set(id, { original, sent: now, now });
  }

  function type(id: number, now: string) {
    const text = texts.get(id);
    if (!text) return;
    texts.set(id, { ...text, now });
    if (SHEBANG.test(now) !== SHEBANG.test(text.now)) followShebang(id, text.original, now);
    changeCount.value += 1;
  }

  /** Typing a shebang makes a file executable, and taking it back undoes that. A script that came with one keeps its bit. */
  function followShebang(id: number, original: string, now: string) {
    const file = files.value.find((other) => other.id === id);
    if (!file || SHEBANG.test(original)) return;
    if (SHEBANG.test(now) && !file.executable) {
      file.executable = true;
      madeExecutable.add(id);
    } else if (madeExecutable.delete(id)) {
      file.executable = false;
    }
  }

  /** Uploads what was typed, and resolves to the files for a draft to refer to. */
  async function upload(): Promise<WorkingFile[]> {
    for (const { id } of files.value) {
      const text = texts.get(id);
      if (!text || text.now === text.sent) continue;
      const facts = await api.files.store({
        body: new Blob([restoreEndings(text.original, text.now)]),
      });
      // Typing, renaming and deleting all go on during the upload.
      const file = files.value.find((other) => other.id === id);
      if (!file) continue;
      Object.assign(file, facts);
      texts.set(id, { ...(texts.get(id) ?? text), sent: text.now });
    }
    return files.value;
  }

  /** The files with any text that is not uploaded yet, as plain data for `restore`. */
  function snapshot(): (SkillFile & { text?: Text })[] {
    return files.value.map(({ id, ...file }) => {
      const text = texts.get(id);
      return text?.now === text?.sent ? file : { ...file, text };
    });
  }

  function restore(kept: ReturnType<typeof snapshot>) {
    files.value = kept.map(({ text, ...facts }) => {
      const file = withId(facts);
      if (text) texts.set(file.id, text);
      return file;
    });
    changeCount.value += 1;
  }

  const textFor = ({ id }: WorkingFile) => texts.get(id)?.now;
  return reactive({
    kind,
    files,
    changeCount,
    adopt,
    setFiles,
    load,
    textFor,
    type,
    upload,
    snapshot,
    restore,
  });
}
