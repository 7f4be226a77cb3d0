import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findPrograms } from '../../build/launcher/shell.js';
import { fingerprints } from './team.js';
import { controlsOf } from './window.js';

/** It leads to loopback, and on plain http is no more a secure context than any name on a LAN. */
export const HOST_NAME = 'desk.test';

/**
 * A teammate's browser, until the test ends. It fails the test on a console error, as a window does.
 * It accepts the shared registries or, given a `home`, only the authorities stored there.
 * `names` lead to loopback too.
 */
export async function openBrowser({ tolerate, home, names = [] } = {}) {
  const [executablePath] = findPrograms('chromium');
  const rules = [HOST_NAME, '127.0.0.1', ...names].map((name) => `MAP ${name} 127.0.0.1`);
  const pins = home ? [] : [...fingerprints].map((fingerprint) => `${fingerprint}=`);
  const browser = await chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: [
      `--host-resolver-rules=${rules.join(', ')}, MAP * ~NOTFOUND`,
      '--no-proxy-server',
      `--ignore-certificate-errors-spki-list=${pins.join()}`,
    ],
    env: { ...process.env, ...(home && { HOME: home }) },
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
