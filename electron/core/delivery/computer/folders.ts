import { isAbsolute, join, resolve } from 'node:path';
import { eq } from 'drizzle-orm';
import { commit } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { shortId } from '#core/platform/database/ids.ts';
import { realPathOf } from '#core/platform/disk/paths.ts';
import { failure } from '#shared/delivery/errors.ts';
import type { Context } from '../context.ts';
import type { Home } from '../installer/home.ts';
import { isFolder } from '../installer/install-state.ts';
import { listReceipts } from '../installer/receipts.ts';
import { listPluginReceipts } from '../plugins/receipts.ts';
import { computerFolders as folders } from './tables.ts';

/** Reads a path as people type or paste it: in quotes, or from `~`. */
export function readPath(home: Home, typed: string): string {
  const bare = typed.replace(/^\s*(["'])(.*)\1\s*$/, '$2');
  const path = /^~(?:$|[/\\])/.test(bare) ? join(home.folder, bare.slice(1)) : bare;
  if (!isAbsolute(path)) throw failure('path_not_absolute', { path: typed });
  return resolve(path);
}

export function addFolder(context: Context, typed: string) {
  const path = realPathOf(readPath(context.home, typed));
  if (!isFolder(path)) throw failure('folder_not_found', { path });
  if (path === context.home.folder) throw failure('folder_is_home');
  return commit(context, (tx, createdAt) =>
    tx
      .insert(folders)
      .values({ id: shortId('fld'), path, createdAt })
      .onConflictDoUpdate({ target: folders.path, set: { path } })
      .returning()
      .get(),
  );
}

export function forgetFolder(context: Context, id: string) {
  return commit(context, (tx) => tx.delete(folders).where(eq(folders.id, id)).run());
}

/**
 * Lists the scopes: the user's own, the added folders, and every project that has a plugin or
 * that the command line has installed into.
 */
export function listScopes(db: Database, home: Home) {
  const added = db.select().from(folders).orderBy(folders.createdAt).all();
  const ids = new Map(added.map(({ path, id }) => [path, id]));
  const locked = [
    ...listReceipts(home).filter(({ by }) => by === 'command'),
    ...listPluginReceipts(home),
  ];
  const paths = new Set(['', ...ids.keys(), ...locked.map(({ scope }) => scope)]);
  return [...paths].map((path) => ({ path, folderId: ids.get(path) ?? null }));
}
