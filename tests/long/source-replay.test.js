// Replays a history, one commit a sync. SKILLDESK_TEST_REPLAY may name a clone of a real repository,
// whose last 100 commits are then replayed in place of the generated ones.
import { expect, test } from 'vitest';
import { startRegistry } from '#tests/helpers/registry.js';
import { reviewerOf } from '#tests/helpers/review.js';
import { follow, shareGitHost, skillIn } from '#tests/helpers/sources.js';
import { writerFrom } from '#tests/bench/content.js';

const host = await shareGitHost();
const COMMITS = 100;

function generateHistory(repository) {
  const { random, pick, words } = writerFrom('replay');
  const names = [];
  for (let count = 0; count <= COMMITS; count++) {
    const roll = random();
    if (names.length < 3 || roll < 0.15) {
      names.push(`skill-${count}`);
      repository.commit(skillIn(names.at(-1), { body: words(40) }));
    } else if (roll < 0.22) repository.commit({ [`skills/${names.shift()}`]: null });
    else if (roll < 0.4) repository.commit({ 'README.md': words(10) });
    else {
      repository.commit(
        Object.fromEntries(
          [pick(names), pick(names)].map((name) => [`skills/${name}/notes.md`, words(10)]),
        ),
      );
    }
  }
}

/** Asks git itself for each skill's folder at a commit, with the hash of its tree. */
function foldersAt(repository, commit) {
  const rows = repository
    .git('ls-tree', '-r', '-t', '-z', commit)
    .split('\0')
    .map((line) => line.split('\t'));
  const trees = new Map(rows.map(([facts, path]) => [path, facts]));
  const folders = rows.flatMap(([, path]) => /^(.+)\/SKILL\.md$/i.exec(path ?? '')?.[1] ?? []);
  const outermost = folders.filter(
    (folder) => !folders.some((other) => folder.startsWith(`${other}/`)),
  );
  return new Map(outermost.map((folder) => [folder, trees.get(folder)]));
}

test(
  'over 100 commits, the inbox gets exactly the folders that changed',
  { timeout: 600_000 },
  async () => {
    const { admin } = await startRegistry();
    const [repository, clone] = [host.add(), process.env.SKILLDESK_TEST_REPLAY];
    if (clone) repository.git('fetch', '--quiet', '--update-shallow', clone, 'HEAD:main');
    else generateHistory(repository);
    const [first, ...commits] = repository
      .git('rev-list', '--first-parent', '--reverse', `-${COMMITS + 1}`, 'main')
      .split('\n');
    repository.git('update-ref', 'refs/heads/main', first);
    const source = await follow(admin, repository.url, { plugins: false });

    let [before, total] = [foldersAt(repository, first), 0];
    for (const commit of commits) {
      repository.git('update-ref', 'refs/heads/main', commit);
      const { arrived, removed, moved, error } = await source.sync();
      expect(error, commit).toBe(null);
      const after = foldersAt(repository, commit);
      // A folder that only moved has the tree that it had.
      const vacated = new Set(
        [...before].flatMap(([folder, tree]) => (after.has(folder) ? [] : tree)),
      );
      const changed = [...after].flatMap(([folder, tree]) =>
        before.get(folder) === tree || vacated.has(tree) ? [] : folder,
      );
      const upstreams = await Promise.all(
        arrived.map(async (item) => (await reviewerOf(admin).read(item)).upstream),
      );
      expect(upstreams.map(({ path }) => path).sort(), commit).toEqual(changed.sort());
      for (const { path, commits: listed } of upstreams.filter((one) => before.has(one.path))) {
        expect(listed.length, `${commit} ${path}`).toBeGreaterThan(0);
      }
      const gone = [...before.keys()].filter((folder) => !after.has(folder));
      expect(removed.length, commit).toBe(
        gone.length -
          moved.filter(({ from }) => gone.some((folder) => folder.endsWith(from))).length,
      );
      [before, total] = [after, total + arrived.length];
    }
    expect(total).toBeGreaterThan(0);
    expect(await source.decisions()).not.toContainEqual(
      expect.objectContaining({ details: expect.objectContaining({ type: 'rewritten' }) }),
    );
    console.log(`${commits.length} commits brought ${total} items`);
  },
);
