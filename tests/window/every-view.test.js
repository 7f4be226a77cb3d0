import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { expect, test } from 'vitest';
import { resize } from '#tests/helpers/desktop.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { openWindow } from '#tests/helpers/window.js';
import { fillWithDemo } from '#tests/screenshots/demo.js';
import { scenesOf, settle } from '#tests/screenshots/scenes.js';

const ROUTER = readFileSync(join(projectFolder, 'renderer/app/router.ts'), 'utf8');
const VIEWS = ROUTER.match(/(?<=path: '\/)[\w-]+/g);

async function violationsOn(page) {
  const { violations } = await page.evaluate(() =>
    window.axe.run(
      { exclude: ['.monaco-editor', '.monaco-diff-editor'] },
      { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'] },
    ),
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
  );
}

test.for([
  { language: 'en', theme: 'light' },
  { language: 'zh', theme: 'dark', size: [1024, 700] },
])('every view meets WCAG AA in $language and $theme', { timeout: 600_000 }, async (look) => {
  const window = await openWindow();
  const { page } = window;
  await page.evaluate(
    (choice) => window.desktop.setAppearance(choice.language, choice.theme),
    look,
  );
  if (look.size) await resize(window, look.size);
  await page.reload();
  await page.evaluate(axe.source);

  const visited = new Set();
  const problems = [];
  for (const [name, stage] of Object.entries(scenesOf(window, await fillWithDemo(window)))) {
    await stage();
    await settle(page);
    visited.add(/#\/([\w-]+)/.exec(page.url())[1]);
    problems.push(...(await violationsOn(page)).map((violation) => `${name}: ${violation}`));
    await page.keyboard.press('Escape');
  }
  expect(problems).toEqual([]);
  // The window is always signed in.
  expect(new Set([...visited, 'sign-in'])).toEqual(new Set(VIEWS));
  expect(await page.locator('html').getAttribute('class')).toBe(look.theme);
});
