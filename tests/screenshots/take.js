// Photographs every view of the real window, in both themes and languages, into dist/screenshots.
// An argument is a pattern for the names of the scenes to take.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchDesktop } from '../helpers/desktop.js';
import { projectFolder } from '../helpers/folders.js';
import { fillWithDemo } from './demo.js';
import { scenesOf, settle } from './scenes.js';

const LOOKS = [
  { language: 'en', theme: 'light' },
  { language: 'zh', theme: 'dark' },
];

const wanted = new RegExp(process.argv[2] ?? '');

for (const { language, theme } of LOOKS) {
  const folder = mkdtempSync(join(tmpdir(), 'skilldesk-screenshots-'));
  const desktop = await launchDesktop({ folder: join(folder, 'data'), home: folder });
  const { page } = desktop;
  const stops = [];
  const shoot = async (name) => {
    await settle(page);
    await page.screenshot({
      path: join(projectFolder, `dist/screenshots/${language}-${name}.png`),
    });
  };
  try {
    await page.evaluate((look) => window.desktop.setAppearance(look.language, look.theme), {
      language,
      theme,
    });
    await page.reload();
    await page.locator('main [type=submit]').click();
    await page.locator('main pre').first().waitFor();
    await shoot('first-key');

    const demo = await fillWithDemo(desktop, (stop) => stops.push(stop));
    // The new key moves into a dialog once the inbox has something to show.
    await page.getByRole('dialog').press('Escape');

    for (const [name, stage] of Object.entries(scenesOf(desktop, demo))) {
      if (!wanted.test(name)) continue;
      await stage();
      await shoot(name);
      await page.keyboard.press('Escape');
    }
    for (const problem of await desktop.problems()) console.error(problem);
  } finally {
    await desktop.app.close();
    for (const stop of stops) stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
