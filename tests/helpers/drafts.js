import { SKILLS, uniqueName } from './review.js';
import { skillMd } from './skills.js';

export const DRAFTS = '/admin/v1/skill-drafts';
export const BLOBS = '/admin/v1/blobs';

/** What an admin does in the editor. Files are `{path: content}`, and null deletes one. */
export function authorOf(admin) {
  async function withChanges(files, changes) {
    const byPath = new Map(files.map((file) => [file.path, file]));
    for (const [path, content] of Object.entries(changes)) {
      if (content === null) byPath.delete(path);
      else {
        const { sha256 } = (await admin.post(BLOBS, Buffer.from(content))).body;
        byPath.set(path, { ...byPath.get(path), path, sha256 });
      }
    }
    return [...byPath.values()];
  }

  const open = async (skill) => (await admin.post(`${SKILLS}/${skill.id}/draft`)).body;
  const start = async (files) =>
    (await admin.post(DRAFTS, { files: await withChanges([], files) })).body;
  const put = async ({ id, revision, files }, changes) =>
    admin.put(`${DRAFTS}/${id}`, { revision, files: await withChanges(files, changes) });
  const edit = async (skill, changes) => (await put(await open(skill), changes)).body;
  const save = ({ id, revision }, fields) =>
    admin.post(`${DRAFTS}/${id}/save`, { revision, ...fields });
  return {
    open,
    start,
    put,
    edit,
    save,
    merge: ({ id, revision }) => admin.post(`${DRAFTS}/${id}/merge`, { revision }),
    checks: async ({ id }) => (await admin.get(`${DRAFTS}/${id}/checks`)).body,
    textOf: async ({ files }, wanted = 'SKILL.md') =>
      (
        await admin.get(`${BLOBS}/${files.find(({ path }) => path === wanted).sha256}`)
      ).body.toString(),
    /** Writes and saves a new skill. */
    async addSkill({ name = uniqueName(), files, publish, ...frontmatter } = {}) {
      const draft = await start({ 'SKILL.md': skillMd(name, frontmatter), ...files });
      return (await save(draft, { publish })).body;
    },
    addVersion: async (skill, changes, fields) =>
      (await save(await edit(skill, changes), fields)).body,
  };
}
