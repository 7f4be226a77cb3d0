import { shareGitHost, skillIn, SOURCES } from '#tests/helpers/sources.js';

export async function addRows({ admin }) {
  const host = await shareGitHost();
  for (const name of ['one', 'two', 'three']) {
    await admin.post(SOURCES, { url: host.add(skillIn(name)).url, include: [] });
    await admin.post('/api/v1/source-requests', { url: `acme/${name}` });
  }
}
