import { lstatSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { renameWithRetries } from '#core/platform/disk/rename.ts';
import { failure } from '#shared/delivery/errors.ts';
import type { Home } from './home.ts';
import type { Link } from './links.ts';
import { makeLink } from './make-link.ts';
import { readReceipt, setReceipt } from './receipts.ts';

/**
 * Plans to give a folder, and the links to it, the name of the skill in it, since several agents
 * skip a skill whose folder has another. Nothing changes until the returned function is called.
 */
export function planRename(home: Home, from: string, name: string, all: Link[]): () => void {
  const renamed = (path: string) => join(dirname(path), name);
  const to = renamed(from);
  const links = all.filter(({ hops }) => hops.at(-1) === from).map(({ path }) => path);
  // Where names ignore case, the folder itself may be what is found under the new one.
  const isTaken = (path: string) => {
    const there = lstatSync(renamed(path), { throwIfNoEntry: false });
    return there && there.ino !== lstatSync(path).ino && !links.includes(renamed(path));
  };
  const blocked = [from, ...links].find(isTaken);
  if (blocked) throw failure('install_rename_blocked', { path: renamed(blocked), name });

  return () => {
    const receipt = readReceipt(home, from);
    setReceipt(home, to, receipt && { ...receipt, folder: to });
    for (const link of links) rmSync(link);
    try {
      renameWithRetries(from, to);
    } catch (error) {
      for (const link of links) makeLink(link, from);
      throw error;
    }
    setReceipt(home, from, undefined);
    for (const link of new Set(links.map(renamed))) if (link !== to) makeLink(link, to);
  };
}
