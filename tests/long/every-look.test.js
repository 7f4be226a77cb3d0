import { expect, test } from 'vitest';
import { auditScenes, SMALL, WIDE } from '#tests/helpers/accessibility.js';
import { openWindow } from '#tests/helpers/window.js';
import { fillWithDemo } from '#tests/screenshots/demo.js';
import { scenesOf } from '#tests/screenshots/scenes.js';

test.for([
  { language: 'en', theme: 'light', size: WIDE },
  { language: 'en', theme: 'dark', size: SMALL },
  { language: 'zh', theme: 'light', size: SMALL },
  { language: 'zh', theme: 'dark', size: WIDE },
])('every view meets WCAG AA in $language and $theme', async (look) => {
  const window = await openWindow();
  const scenes = Object.entries(scenesOf(window, await fillWithDemo(window)));
  expect((await auditScenes(window, scenes, look)).problems).toEqual([]);
});
