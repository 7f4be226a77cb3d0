import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { auditScenes, SMALL, WIDE } from '#tests/helpers/accessibility.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { openWindow } from '#tests/helpers/window.js';
import { fillWithDemo } from '#tests/screenshots/demo.js';
import { scenesOf } from '#tests/screenshots/scenes.js';

const VIEW_PATH =
  /(?<=path: '\/)[\w-]+(?=[^']*',\s+component)|(?<=inLibrary\(\s*'[\w-]+',\s+'\/)[\w-]+/g;

/** The first part of the address of each view that a domain declares. A redirect has no component. */
const VIEWS = globSync(join(projectFolder, 'renderer/*/domain.ts')).flatMap(
  (file) => readFileSync(file, 'utf8').match(VIEW_PATH) ?? [],
);

/** The scenes take turns at these. tests/long has each scene in every look. */
const LOOKS = [
  { language: 'en', theme: 'light', size: WIDE },
  { language: 'zh', theme: 'dark', size: SMALL },
];

/** Scenes are of one page if their paths differ only in ids and the query. */
function oneForEachPage(scenes) {
  const pageOf = ([name, { path }]) => path?.replace(/\?.*|\/[a-z]+_\w+/g, '') ?? name;
  return [...Map.groupBy(scenes, pageOf).values()].map(([first]) => first);
}

test('every view meets WCAG AA', { timeout: 600_000 }, async () => {
  const window = await openWindow();
  const scenes = oneForEachPage(Object.entries(scenesOf(window, await fillWithDemo(window))));
  // The window is always signed in.
  const visited = ['sign-in'];
  for (const [turn, look] of LOOKS.entries()) {
    const share = scenes.filter((_scene, index) => index % LOOKS.length === turn);
    const { problems, views } = await auditScenes(window, share, look);
    expect(problems).toEqual([]);
    visited.push(...views);
  }
  expect(new Set(visited)).toEqual(new Set(VIEWS));
});
