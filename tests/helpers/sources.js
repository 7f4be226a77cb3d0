import { afterAll } from 'vitest';
import { temporaryFolder } from './folders.js';
import { serveGit } from './git-host.js';
import { ITEMS, reviewerOf, SKILLS } from './review.js';
import { skillFolder } from './skills.js';

export const SOURCES = '/admin/v1/sources';
export const DECISIONS = '/admin/v1/source-decisions';

/** One git host for a whole test file. */
export async function shareGitHost() {
  const host = await serveGit(temporaryFolder());
  afterAll(host.close);
  return host;
}

/** The files of one skill in the folder `skills`, or in another. */
export function skillIn(name, content, parent = 'skills') {
  const files = Object.entries(skillFolder(name, content));
  return Object.fromEntries(files.map(([path, file]) => [`${parent}/${path}`, file]));
}

export const namesOf = (things) => things.map(({ name }) => name).sort();

/** Follows an address, and returns the source with what an admin does with it. */
export async function follow(admin, url, fields) {
  const { body: source } = await admin.post(SOURCES, { url, ...fields });
  if (source.error) throw new Error(source.error.message);
  const path = `${SOURCES}/${source.id}`;
  const list = async (address) => (await admin.get(address)).body.data;
  const pending = () => list(`${ITEMS}?status=pending&limit=200&submitterId=${source.id}`);
  const decisions = () => list(`${DECISIONS}?sourceId=${source.id}`);
  const reviewer = reviewerOf(admin);

  /** Approves an item onto its default target, without asking for a merge. */
  async function approve(item) {
    const { target } = await reviewer.diff(item);
    const { body } = await (target
      ? reviewer.overwrite(item, target.id, target.version)
      : reviewer.create(item));
    if (body.error) throw new Error(body.error.message);
    return { ...body.result, id: body.result.skillId, path: `${SKILLS}/${body.result.skillId}` };
  }
  async function approveAll() {
    const skills = {};
    for (const item of await pending()) skills[item.name] = await approve(item);
    return skills;
  }
  return {
    ...source,
    route: path,
    pending,
    decisions,
    approve,
    approveAll,
    read: async () => (await admin.get(path)).body,
    entries: () => list(`${path}/entries`),
    sync: async () => (await admin.post(`${path}/sync`)).body,
    change: async (changes) => (await admin.patch(path, changes)).body,
    decide: async (choice) => admin.post(`${DECISIONS}/${(await decisions())[0].id}`, { choice }),
  };
}
