import { expect, test } from 'vitest';
import { describeCard, summarizeCard } from './summary.ts';

const does = (kind, target, more) => ({ kind, target, path: 'run.sh', line: 1, ...more });
const cardOf = (capabilities, more) => ({ cardReady: true, capabilities, unreadCode: [], ...more });
const inDocument = { inDocument: true, path: 'SKILL.md' };

test('a card has a line for each topic, the most telling first, in both languages', () => {
  const card = cardOf(
    [
      ...['cat', 'cat', 'tar', 'git', 'git', 'curl', 'ls'].map((name) => does('process', name)),
      does('network', undefined),
      does('install', 'left-pad', { pinned: true }),
      does('network', 'api.example.com', { sends: true }),
    ],
    { licence: { name: 'MIT', copying: 'allowed', path: 'LICENSE' } },
  );
  expect(describeCard(card)).toEqual([
    'Sends data to api.example.com',
    'Calls an address that cannot be worked out',
    'Runs git, curl, tar and 2 more programs',
    'Installs left-pad, pinned',
    'Licence: MIT, which allows copying',
  ]);
  expect(describeCard(card, 'zh')).toEqual([
    '向 api.example.com 发送数据',
    '访问无法确定的地址',
    '运行 git、curl、tar 和另外 2 个程序',
    '安装 left-pad，已固定版本',
    '许可证：MIT，允许复制',
  ]);
});

test('what only examples do is set apart, but instructions from the network are not', () => {
  const card = cardOf([
    does('process', 'git', inDocument),
    does('process', 'npm', inDocument),
    does('process', 'git'),
    does('remote-instructions', 'example.com', inDocument),
  ]);
  expect(describeCard(card)).toEqual([
    'Takes instructions from example.com, which can change after review',
    'Runs git',
    'In examples: Runs npm',
  ]);
  expect(summarizeCard(card)[1].evidence.map(({ path }) => path)).toEqual(['run.sh', 'SKILL.md']);
});

test('ordinary programs and temporary files give way, and long names leave room for fewer', () => {
  const paths = ['/tmp/*', '/tmp/*', '/tmp/b', '~/.config/notes'];
  const card = cardOf([
    ...['cat', 'ls', 'tar', 'sed'].map((name) => does('process', name)),
    ...paths.map((path) => does('write', path)),
    does('delete', '/tmp/*'),
    ...['a', 'b', 'c'].map((name) => does('network', `${name.repeat(30)}.example`)),
  ]);
  expect(describeCard(card)).toEqual([
    `Calls ${'a'.repeat(30)}.example and 2 more hosts`,
    'Writes to ~/.config/notes and 2 more paths',
    'Deletes /tmp/…',
    'Runs tar and 3 more programs',
  ]);
});

test('an update begins with what is new, and ends with what is gone', () => {
  const gained = [does('process', 'curl'), does('network', undefined, { line: 9 })];
  const card = cardOf([does('process', 'git'), does('network', undefined), ...gained], {
    capabilityChange: { gained, lost: [does('delete', '/tmp/x')] },
  });
  expect(describeCard(card)).toEqual([
    'New: Calls an address that cannot be worked out',
    'New: Runs curl',
    'Calls an address that cannot be worked out',
    'Runs git',
    'Gone: Deletes /tmp/x',
  ]);
});

test('only a card that is ready and wholly read says that nothing was found', () => {
  const ruby = (path, line) => ({ path, line, reason: 'language', language: 'rb' });
  const unread = (...unreadCode) => describeCard(cardOf([], { unreadCode }));
  expect(describeCard(cardOf([]))).toEqual([expect.stringMatching(/^No calls/)]);
  expect(describeCard(cardOf([], { cardReady: false }))).toEqual([
    'Its code has not been read yet.',
  ]);
  expect(unread(ruby('a.rb'), ruby('b.rb'))).toEqual(['2 files were not read: Ruby']);
  expect(unread(ruby('a.md', 3), ruby('a.md', 9))).toEqual(['Part of 1 file was not read: Ruby']);
});

test('a target stays on its line, fills no placeholder, and keeps its end when it is cut', () => {
  const host = `api.example.com.${'a'.repeat(200)}.other.example`;
  const lines = describeCard(cardOf([does('network', host), does('process', '{list}\n$&')]));
  expect(lines).toEqual([
    `Calls api.example.com.…${'a'.repeat(17)}.other.example`,
    'Runs {list} $&',
  ]);
});

test('an unknown target is not said to be gone while another like it stays', () => {
  const [deletes, calls] = [does('delete', undefined), does('network', undefined)];
  const card = cardOf([deletes], { capabilityChange: { gained: [], lost: [deletes, calls] } });
  expect(describeCard(card)).toEqual([
    'Deletes a path that cannot be worked out',
    'Gone: Calls an address that cannot be worked out',
  ]);
});
