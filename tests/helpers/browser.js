import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findPrograms } from '../../build/launcher/shell.js';
import { controlsOf } from './window.js';

/** It leads to loopback, and to a browser is no more a secure context than any name on a LAN. */
export const HOST_NAME = 'desk.test';

/** A teammate's browser, until the test ends. It fails the test on a console error, as a window does. */
export async function openBrowser({ tolerate } = {}) {
  const [executablePath] = findPrograms('chromium');
  const browser = await chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: [
      `--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
      '--no-proxy-server',
    ],
  });
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1360, height: 860 } });
  page.setDefaultTimeout(20_000);
  const problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.stack));
  onTestFinished(async () => {
    const seen = problems.filter((problem) => !tolerate?.test(problem));
    await browser.close();
    expect(seen).toEqual([]);
  });
  return { page, ...controlsOf(page) };
}
