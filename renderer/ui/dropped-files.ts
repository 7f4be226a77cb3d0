export interface PickedFile {
  /** The path starts with the name of the folder that was dropped. */
  path: string;
  content: Blob;
}

export function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/**
 * Reads the files of a drop, with those in its folders, but none whose path is `unwanted`. This
 * must be called during the event, after which the browser takes the items back.
 */
export function droppedFiles(
  { items }: DataTransfer,
  unwanted: RegExp,
): AsyncGenerator<PickedFile> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return filesOf(entries, unwanted);
}

async function* filesOf(entries: FileSystemEntry[], unwanted: RegExp): AsyncGenerator<PickedFile> {
  for (const entry of entries) {
    const path = entry.fullPath.slice(1);
    if (unwanted.test(path)) continue;
    if (entry.isFile) {
      const file = entry as FileSystemFileEntry;
      yield { path, content: await new Promise<File>(file.file.bind(file)) };
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const readSome = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    for (let some = await readSome(); some.length > 0; some = await readSome()) {
      yield* filesOf(some, unwanted);
    }
  }
}
