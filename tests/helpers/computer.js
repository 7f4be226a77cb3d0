import { join } from 'node:path';
import { findHome } from '#core/delivery/installer/home.ts';
import { readTree, writeTree } from './disk.js';
import { temporaryFolder } from './folders.js';
import { publisherOf } from './published.js';
import { startRegistry } from './registry.js';

export const COMPUTER = '/admin/v1/computer';

/** A registry whose owner has these files in their home folder. Paths are from there. */
export async function startComputer(files = {}, homeFolder = temporaryFolder()) {
  const home = findHome(homeFolder);
  writeTree(home.folder, files);
  const registry = await startRegistry({ home });
  const at = (path) => join(home.folder, path);
  const post = (route, body) => registry.admin.post(`${COMPUTER}/${route}`, body);
  const scan = async () => (await registry.admin.get(COMPUTER)).body;
  const candidates = async (...paths) =>
    (await post('candidates', { paths: paths.map(at) })).body.candidates;
  const choiceOf = ({ digest, name, sources }) => ({ digest, name, sources });

  return {
    ...registry,
    at,
    post,
    scan,
    candidates,
    choiceOf,
    publish: await publisherOf(registry),
    write: (more) => writeTree(home.folder, more),
    read: (path) => readTree(at(path)),
    /** Each copy's reason, by its path. */
    reasons: async () =>
      Object.fromEntries(
        (await scan()).copies.map(({ label, reason }) => [label.slice(2), reason]),
      ),
    install: (name, path, fields) => post('install', { name, path: at(path), ...fields }),
    remove: (path, fields) => post('remove', { path: at(path), ...fields }),
    adopt: async (...paths) =>
      post('adopt', { skills: (await candidates(...paths)).map(choiceOf) }),
    seen: async (path) => {
      const { body } = await registry.admin.get(
        `${COMPUTER}/files?path=${encodeURIComponent(at(path))}`,
      );
      return { seen: body.fingerprint };
    },
    kept: async () => (await registry.admin.get(`${COMPUTER}/kept`)).body.kept,
  };
}
