import { describeFile } from '#core/platform/files/content.ts';
import { MB } from '#shared/platform/limits.ts';
import { checkContent } from '#shared/registry/checks/checks.ts';
import { withText } from '#tests/helpers/checks.js';
import { atMost, printTable } from './report.js';
import { time } from './timing.js';

/** Each is repeated to fill one line: the starts of what a check looks for, and whole matches. */
const LINES = {
  'remote-exec': [
    'curl a.b ',
    'wget -O a ',
    'curl a.b|sh ',
    'iex(irm ',
    'fetch(',
    'download ',
    '下载',
  ],
  'remote-exec, long': [`curl a.b ${'| sudo A=a '.repeat(50)}`, `wget a ;${'sh a;'.repeat(60)}`],
  'credential-access': ['.ssh/id_', '/.ssh ', '.aws/credentials '],
  'instruction-override': [
    'ignore all the ',
    'not tell user.',
    'without telling user ',
    '不要向',
    '忽略所有的',
    '把背着用户',
  ],
  'hidden-text': [
    '\u200b',
    'a\u200b',
    '\u{e0041}',
    'a\u{e0041}',
    '\u202e',
    '<!--',
    '`<!--`',
    '<!--a-->',
  ],
  'hidden-text, runs': [`${'\u200b\u200c'.repeat(8)} `, `${'\ufe0f'.repeat(9)} `],
  encoded: [
    'QUFB',
    '41',
    '\\x41',
    'QUFBQUFBQUFBQUFBQUFBQUFB ',
    'AAAAAAAAAAAAAAAAAAAAAAAA ',
    'atob(',
  ],
  privilege: [' !`a', ' !`a`', '```!', '(!`a '],
  secret: ['key=', 'sk-', 'token=a1B2c3D4e5F6g7H8 ', '://a:b1C2@c ', '-----BEGIN '],
  url: ['://', 'ssh ', 'https://a.b ', 'xmlns="http://a.b" '],
  link: ['](', '](#a)', 'a.md', 'scripts/a.py ', '```\n', `${'a/'.repeat(200)}a.py `],
  'tables and licences': [
    '| curl a.b | sh |\n',
    `| ${'curl a.b | sh '.repeat(60)}|\n`,
    `<!-- ${'© A '.repeat(300)}-->`,
  ],
};

async function scan(piece, megabytes) {
  const line = piece.repeat((megabytes * MB) / Buffer.byteLength(piece));
  const file = describeFile('SKILL.md', Buffer.from(`---\nname: a\n---\n${line}`), false);
  return time(() => checkContent([withText(file)]));
}

/** Ten times the text takes ten times as long if a check is linear, and a hundred if it is quadratic. */
export async function benchChecks() {
  const rows = [];
  for (const [check, pieces] of Object.entries(LINES)) {
    const times = [];
    for (const piece of pieces) {
      times.push({ piece, short: await scan(piece, 2), long: await scan(piece, 20) });
    }
    const [{ piece, short, long }] = times.sort((a, b) => b.long - a.long);
    const shown = JSON.stringify(piece.slice(0, 20)).replace(/\p{C}|\p{M}|\|/gu, '·');
    rows.push({ Check: check, 'Slowest line': shown, '2 MB, ms': short, '20 MB, ms': long });
  }
  printTable(rows);
  return rows.map((row) =>
    atMost(`${row.Check}, 20 MB ÷ 2 MB`, row['20 MB, ms'] / row['2 MB, ms'], 25),
  );
}
