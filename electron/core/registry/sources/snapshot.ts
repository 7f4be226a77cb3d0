import { listCommit, openBlobs } from './git/objects.ts';
import { listDownloads, openDownloads, type Download } from './well-known/downloads.ts';

/** What a source held at one moment, as it lies in the cache. It can be handed to a worker. */
export type Snapshot = { folder: string } & (
  { type: 'git'; commit: string } | { type: 'index'; downloads: Download[] }
);

export interface StoredFile {
  path: string;
  /** A hash of the content, by which it is read. */
  id: string;
  size: number;
  executable?: boolean;
  /** The content is the path that it leads to. */
  isLink?: boolean;
  isSubmodule?: boolean;
}

export interface BlobReader {
  read: (id: string) => Promise<Buffer>;
  close: () => void;
}

/** Lists a snapshot's files. `unreadable` are the entries of an index that could not be had. */
export async function listSnapshot(snapshot: Snapshot) {
  if (snapshot.type === 'index') return listDownloads(snapshot.folder, snapshot.downloads);
  return {
    files: await listCommit(snapshot.folder, snapshot.commit),
    unreadable: new Array<string>(),
  };
}

export async function withBlobs<Result>(
  { type, folder }: Snapshot,
  work: (read: BlobReader['read']) => Promise<Result>,
): Promise<Result> {
  const { read, close } = type === 'git' ? openBlobs(folder) : openDownloads(folder);
  try {
    return await work(read);
  } finally {
    close();
  }
}
