import { launchDesktop } from '#tests/helpers/desktop.js';
import { atMost, printTable } from './report.js';
import { percentile } from './timing.js';

const FRAMES = 600;
/** Pixels a frame: a steady wheel, and a hard flick. */
const SPEEDS = [25, 150];
/** Two frames at 60 Hz, and a little for the clock's jitter. */
const SMOOTH_MS = 35;

/** Scrolls the skill list of the real window, and watches every frame. */
export async function benchScrolling(folder) {
  const { app, page, goTo } = await launchDesktop({ folder });
  const rows = [];
  try {
    await goTo('/skills');
    await page.locator('.markdown').waitFor();
    const list = page.getByRole('list', { name: 'Skills' });
    for (const speed of SPEEDS) {
      const frames = await list.evaluate(scroll, { speed, count: FRAMES });
      const times = frames.map(({ ms }) => ms);
      rows.push({
        'Pixels a frame': String(speed),
        'Median frame, ms': percentile(times, 50),
        '95th percentile, ms': percentile(times, 95),
        'Frames with a blank row, %':
          (100 * frames.filter(({ isBlank }) => isBlank).length) / FRAMES,
      });
    }
  } finally {
    await app.close();
  }
  printTable(rows);
  return rows.map((row) =>
    atMost(
      `Scrolling ${row['Pixels a frame']} pixels a frame, ms`,
      row['95th percentile, ms'],
      SMOOTH_MS,
    ),
  );
}

async function scroll(list, { speed, count }) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const frames = [];
  for (let last = await nextFrame(); frames.length < count;) {
    list.scrollTop += speed;
    const now = await nextFrame();
    const isBlank = [...list.querySelectorAll('[role=listitem]')].some((row) => !row.textContent);
    frames.push({ ms: now - last, isBlank });
    last = now;
  }
  return frames;
}
