import { skillFolder } from './skills.js';

export const ITEMS = '/admin/v1/skill-submissions';
export const SKILLS = '/admin/v1/skills';
export const KEYS = '/admin/v1/skill-keys';

let names = 0;

/** A name that no other test of this file has, and that is part of no other. */
export const uniqueName = () => `skill-${++names}x`;

/** An answer's status and error code. */
export const outcomeOf = ({ status, body }) => [status, body.error?.code];

export const kindsOf = (findings) => findings.map(({ code, reason }) => `${code}.${reason}`);

/** Pushes one skill and returns its item, with the submission's id. */
export async function pushSkill(key, name, content, options) {
  const { body } = await key.push(skillFolder(name, content), options);
  if (body.error) throw new Error(body.error.message);
  return { ...body.items[0], submissionId: body.id };
}

/** What an admin does with items. */
export function reviewerOf(admin) {
  const approve = (item, body) => admin.post(`${ITEMS}/${item.id}/approve`, body);
  const create = (item, fields) => approve(item, { action: 'create', ...fields });
  return {
    create,
    overwrite: (item, target, expectedVersion, fields) =>
      approve(item, { action: 'overwrite', target, expectedVersion, ...fields }),
    reject: (item, reason = 'Not yet') => admin.post(`${ITEMS}/${item.id}/reject`, { reason }),
    remove: (item) => admin.delete(`${ITEMS}/${item.id}`),
    read: async (item) => (await admin.get(`${ITEMS}/${item.id}`)).body,
    diff: async (item, query = '') => (await admin.get(`${ITEMS}/${item.id}/diff${query}`)).body,
    /** Pushes and approves a new skill. Returns its id, name and item. */
    async addSkill(key, content, name = uniqueName()) {
      const item = await pushSkill(key, name, content);
      return { id: (await create(item)).body.result.skillId, name, item };
    },
  };
}
