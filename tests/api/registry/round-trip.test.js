import { hash } from 'node:crypto';
import * as fc from 'fast-check';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { reviewerOf, SKILLS, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();

const paths = fc
  .tuple(
    fc.array(fc.constantFrom('docs', '.hidden', '参考', 'a b'), { maxLength: 3 }),
    fc.constantFrom('a.md', 'run', '10', '2', '__proto__', 'é😀.bin', '100%#&.txt'),
  )
  .map(([folders, name]) => [...folders, name].join('/'));
const contents = fc.oneof(
  fc.uint8Array({ maxLength: 2000, size: 'max' }),
  fc.string({ unit: 'grapheme' }),
  fc.constantFrom('', '\uFEFFa\r\n', '#!/bin/sh\n'),
);
const fileLists = fc.uniqueArray(
  fc.record({
    path: paths,
    bytes: contents.map((content) => Buffer.from(content)),
    executable: fc.boolean(),
  }),
  { selector: ({ path }) => path },
);
const factsOf = (files) =>
  files
    .map(
      ({ path, bytes, sha256 = hash('sha256', bytes), executable }) =>
        `${path} ${sha256} ${executable}`,
    )
    .sort();

async function unzip(bytes) {
  const { files } = await JSZip.loadAsync(bytes);
  return Array.fromAsync(Object.values(files), async (file) => ({
    path: file.name,
    bytes: await file.async('nodebuffer'),
    executable: (file.unixPermissions & 0o100) !== 0,
  }));
}

test('zip → manifest → zip keeps paths, bytes and executable bits, and is repeatable', async () => {
  const property = fc.asyncProperty(fileLists, async (others) => {
    const key = await newKey();
    const files = [
      ...others,
      { path: 'SKILL.md', bytes: skillMd(uniqueName()), executable: false },
    ];
    const zip = rawZip(
      files.map(({ path, bytes, executable }) => [
        path,
        bytes,
        { mode: executable ? 0o100755 : 0o100644 },
      ]),
    );
    const { body: item } = await reviewerOf(admin).create((await key.push(zip)).body.items[0]);
    expect(factsOf(item.files)).toEqual(factsOf(files));

    const download = async () => (await admin.get(`${SKILLS}/${item.result.skillId}/export`)).body;
    const exported = await download();
    expect(factsOf(await unzip(exported))).toEqual(factsOf(files));
    // Two exports in one second would match even if they carried the time.
    expect((await JSZip.loadAsync(exported)).file('SKILL.md').date).toEqual(new Date('2000-01-01'));
    expect((await download()).equals(exported)).toBe(true);
    expect((await key.push(exported)).body.status).toBe('unchanged');
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});
