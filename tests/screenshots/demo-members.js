// Made-up prompts and image styles, and a library for the owner.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectFolder } from '../helpers/folders.js';
import { addOwn, allowHosts, bodyOf, copyOwn, PROMPTS, STYLES } from '../helpers/own-library.js';
import { ITEMS, reviewerOf } from '../helpers/review.js';

const report = (extra = '') => `Write the weekly report of the {{team}} team for {{audience}}.

## Cover

- What shipped, and what it changes for users
- What is late, and why
${extra}
Keep it under 200 words.
`;

async function fillCatalog(admin) {
  const add = (path, fields) => bodyOf(admin.post(path, fields));
  const weekly = await add(PROMPTS, {
    name: 'Weekly report',
    icon: '📊',
    description: 'A short status report for any audience',
    content: report(),
  });
  await add(PROMPTS, {
    name: 'Explain an error',
    icon: '🔍',
    description: 'From a log to a likely cause',
    content: 'Explain this error:\n\n{{log}}\n',
  });
  await add(PROMPTS, { name: 'Launch post', content: 'Announce {{feature}}.', enabled: false });
  const { sha256 } = await add(
    '/admin/v1/blobs',
    readFileSync(join(projectFolder, 'build/icon.png')),
  );
  await add(STYLES, {
    name: 'Flat icon',
    hiddenPrompt: 'A flat icon on a rounded indigo square, white shapes, no text.',
    exampleImageBlob: sha256,
  });
  await add(STYLES, {
    name: 'Pencil sketch',
    hiddenPrompt: 'Loose graphite lines on white paper.',
  });
  return weekly;
}

export async function fillMembers(admin, { workspaceId, serverId, skillId }) {
  const { id: ownerId } = await bodyOf(admin.get('/api/v1/me'));
  await admin.put(`/admin/v1/workspaces/${workspaceId}/members/${ownerId}`);

  const weekly = await fillCatalog(admin);
  const prompt = await copyOwn(admin, 'prompts', weekly, { workspaceId });
  await admin.patch(`${PROMPTS}/${weekly.id}`, {
    content: report('- What is needed from {{audience}}\n'),
  });
  await addOwn(admin, 'prompts', {
    name: 'Tighten',
    description: 'Cuts a text by a third',
    content: 'Cut this by a third:\n\n{{text}}',
  });

  await copyOwn(admin, 'skills', { id: skillId });
  const skill = await addOwn(admin, 'skills', {
    name: 'standup-notes',
    icon: '☕',
    description: 'Turns yesterday’s commits into three lines. Use before a stand-up.',
    instructions:
      '# Stand-up notes\n\n1. Read the commits since yesterday.\n2. Say what matters.\n',
  });
  const { proposal } = await bodyOf(
    admin.post(`${skill.path}/proposal`, { message: 'We all use it' }),
  );
  await admin.post(`${ITEMS}/${proposal.itemId}/comments`, {
    path: 'SKILL.md',
    line: 8,
    text: 'To whom? Give an example.',
  });
  await reviewerOf(admin).reject({ id: proposal.itemId }, 'Nearly there');

  const server = await copyOwn(admin, 'servers', { id: serverId });
  await allowHosts(admin, server);
  return {
    promptId: weekly.id,
    ownPromptId: prompt.id,
    ownSkillId: skill.id,
    ownServerId: server.id,
  };
}
