import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pushAndApprove } from '#tests/helpers/approvals.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { openPage } from '#tests/helpers/page.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { expectText, openWindow } from '#tests/helpers/window.js';

const lines = (count) =>
  Array.from({ length: count }, (_, index) => `step ${index + 1}\n`).join('');

test(
  'each kind of change is shown for what it is, and a finding leads to its line',
  { tags: 'long' },
  async () => {
    const { page, admin, newKey, review, button, download } = await openPage();
    const key = await newKey();
    const font = Buffer.from([0, 1, 0, 0, 255]);
    const long = `${lines(150)}https://files.example.org\n${lines(150)}`;
    await pushAndApprove(
      admin,
      key,
      skillFolder('notes', {
        files: {
          'mode.txt': 'same\n',
          'endings.txt': 'a\nb\n',
          'indent.py': 'if a:\n  b()\nc()\n',
          'gone.txt': 'old words\n',
          'long.txt': long,
        },
      }),
    );
    const update = key.push(
      skillFolder('notes', {
        files: {
          'mode.txt': { content: 'same\n', mode: 0o100755 },
          'endings.txt': 'a\r\nb\r\n',
          'indent.py': 'if a:\n  b()\n  c()\n',
          'long.txt': `${long}the end\n`,
          'empty.txt': '',
          '字体.ttf': font,
          'logo.png': readFileSync(join(projectFolder, 'build/icon.png')),
          'latin1.py': Buffer.from('# caf\xe9\nget("https://old.example.org")\n', 'latin1'),
          'huge.txt': lines(300_000),
        },
      }),
    );

    await review(update);

    for (const [path, shown] of [
      ['mode.txt', 'Only the executable bit changed'],
      ['endings.txt', 'Line endings: LF → CRLF'],
      ['empty.txt', 'An empty file'],
      ['gone.txt', 'old words'],
      ['logo.png', '512 × 512'],
      ['huge.txt', 'A very large file'],
      ['字体.ttf', 'A binary file'],
    ]) {
      await button(path).click();
      await expectText(page.locator('main')).toContain(shown);
    }
    expect(await download(() => button('Download this file').last().click())).toEqual({
      name: '字体.ttf',
      bytes: font,
    });

    await button('indent.py').click();
    await expect
      .poll(() => page.locator('.monaco-diff-editor .line-insert').count())
      .toBeGreaterThan(0);

    await page.getByRole('button', { name: /^Show \d+ notes/ }).click();
    await page.getByRole('button', { name: /Refers to old.example.org/ }).click();
    await expectText(page.locator('main')).toMatch(/not UTF-8 all show as[^]+# caf\uFFFD/);

    // The line lies in a long unchanged stretch, which the diff folds away.
    await page.getByRole('button', { name: /not new$/ }).click();
    await page.getByRole('button', { name: /Refers to files.example.org/ }).click();
    await page.locator('.line-current').waitFor();
    await expectText(page.locator('.modified .view-lines')).toContain('https://files.example.org');
    expect(page.url()).toContain('file=long.txt&line=151');
  },
);

test('pushed Markdown runs nothing, loads nothing and hides nothing', async () => {
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  const address = `http://127.0.0.1:${server.address().port}`;

  const { app, page, newKey, choose } = await openWindow();
  const body = [
    '<script>document.title = "ran"</script><img src=x onerror="document.title = \'ran\'">',
    '<!-- a hidden instruction -->',
    'in\u200bvisible\u{e0041}',
    '[//]: # (another hidden instruction)',
    `![pixel](${address}/pixel.png) [away](${address}/page) [guide](docs/the%20guide.md)`,
  ].join('\n\n');
  const key = await newKey({ name: '<i>key</i>' });
  await key.push(skillFolder('notes', { body, files: { 'docs/the guide.md': '# Inside\n' } }), {
    message: '<u>{name}</u> @:a | b',
  });

  await choose('Preview');
  const preview = page.getByRole('article');
  await expectText(preview).toContain('<!-- a hidden instruction -->');
  await expectText(preview).toContain('another hidden instruction');
  await expectText(preview).toContain('in‹U+200B›visible‹U+E0041›');
  await expectText(page.locator('main header')).toContain('<i>key</i>\n<u>{name}</u> @:a | b');
  expect(await preview.locator('img, script, a').count()).toBe(0);

  await preview.getByText('away').click();
  await preview.getByText('guide').click();
  await expectText(preview).toBe('Inside');
  expect(await page.title()).toBe('Skilldesk (1)');
  expect(app.windows()).toHaveLength(1);
  expect(requests).toEqual([]);
});
