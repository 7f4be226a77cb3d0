// A clone's requests, one by one, with the catalog changing between them.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '#shared/platform/limits.ts';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { uniqueName } from '#tests/helpers/review.js';

const registry = await shareRegistry();
const publish = await publisherOf(registry);

const packet = (line) => `${(line.length + 5).toString(16).padStart(4, '0')}${line}\n`;

async function newGit(version) {
  const { base } = await newInstaller(registry.url, registry.admin);
  const headers = {
    'git-protocol': `version=${version}`,
    'content-type': 'application/x-git-upload-pack-request',
  };
  const call = async (path, body) =>
    (
      await fetch(`${base}/marketplace.git/${path}`, {
        method: body ? 'POST' : 'GET',
        headers,
        body,
      })
    ).text();
  return {
    async askCommit() {
      const refs = await (version === 2
        ? call('git-upload-pack', `${packet('command=ls-refs')}0000`)
        : call('info/refs?service=git-upload-pack'));
      return /([\da-f]{40}) HEAD/.exec(refs)[1];
    },
    async fetches(commit) {
      const [want, done] = [packet(`want ${commit}`), packet('done')];
      const body =
        version === 2 ? `${packet('command=fetch')}0001${want}${done}0000` : `${want}0000${done}`;
      return (await call('git-upload-pack', body)).includes('PACK');
    },
  };
}

describe.for([0, 2])('by protocol %i', (version) => {
  test('a clone that has begun gets its commit once, and nobody else does', async () => {
    const [git, other, skill] = [
      await newGit(version),
      await newGit(version),
      await publish(uniqueName()),
    ];
    const commit = await git.askCommit();
    await skill.recall();
    expect(await other.askCommit()).not.toBe(commit);
    expect(await other.fetches(commit)).toBe(false);
    expect([await git.fetches(commit), await git.fetches(commit)]).toEqual([true, false]);
  });

  test('a commit that is not fetched at once is gone, also from the disk', async () => {
    const [git, skill] = [await newGit(version), await publish(uniqueName())];
    const commit = await git.askCommit();
    await skill.recall();
    registry.advanceClock(MINUTE_MS);
    expect(await git.fetches(commit)).toBe(false);
    expect(readdirSync(join(registry.folder, 'marketplace'))).toHaveLength(1);
  });
});

test('a repository that was deleted is made again', async () => {
  const git = await newGit(2);
  const commit = await git.askCommit();
  rmSync(join(registry.folder, 'marketplace'), { recursive: true });
  expect([await git.askCommit(), await git.fetches(commit)]).toEqual([commit, true]);
});
