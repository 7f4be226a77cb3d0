import { readBlob } from '#core/platform/files/read.ts';
import type { Context } from '../context.ts';

export const fileOperations = { store, read };

function store({ workers, clock }: Context, content: Uint8Array<ArrayBuffer>) {
  return workers.writer.run('storeBlob', { content, now: clock() }, [content.buffer]);
}

function read({ db }: Context, sha256: string): Buffer {
  return readBlob(db, sha256);
}
