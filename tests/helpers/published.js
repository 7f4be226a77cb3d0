import { clientOf } from './client.js';
import { script } from './disk.js';
import { reviewerOf, SKILLS } from './review.js';
import { skillMd } from './skills.js';

export const INSTALL_TOKENS = '/api/v1/install-tokens';

/** With all that a channel could spoil: a mode, CRLF, bytes that are not text, and a name that is not ASCII. */
export function awkwardSkill(name, body = 'Do it.\n') {
  return {
    'SKILL.md': skillMd(name, { body }),
    'scripts/run.sh': script('#!/bin/sh\necho "$Id$"\n'),
    'references/说明 1+1.md': 'one\r\ntwo\r\n',
    'assets/dot.bin': Buffer.from([0, 255, 13, 10, 1]),
  };
}

/** Pushes and approves through a key of its own, as a project would. */
export async function publisherOf({ admin, newKey }) {
  const key = await newKey({ submissionsPerHour: 1000 });
  const review = reviewerOf(admin);

  async function publish(name, files = { 'SKILL.md': skillMd(name) }, fields) {
    const [item] = (await key.push(files)).body.items;
    const [known] = (await admin.get(`${SKILLS}?name=${name}`)).body.data;
    const { body } = await (known
      ? review.overwrite(item, known.id, known.latestVersion, fields)
      : review.create(item, fields));
    const path = `${SKILLS}/${body.result.skillId}`;
    return {
      id: body.result.skillId,
      path,
      files,
      recall: () =>
        admin.put(`${path}/versions/${body.result.version}/recall`, { reason: 'It leaks' }),
    };
  }
  return publish;
}

export async function newInstaller(url, account, fields) {
  const { id, token } = (await account.post(INSTALL_TOKENS, { name: 'Laptop', ...fields })).body;
  return { ...clientOf(url, token), id, base: `${url}/t/${token}` };
}
