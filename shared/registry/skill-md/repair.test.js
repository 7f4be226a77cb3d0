import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { parseSkillMd } from './parse.ts';
import { repairSkillMd } from './repair.ts';

const described = (value) => `---\nname: a\ndescription: ${value}\n---\nNote: keep: this\n`;

test.for([
  ['Use when: asked', '"Use when: asked"'],
  ['Use for:', '"Use for:"'],
  ['Use when: "x" in C:\\dir  ', '"Use when: \\"x\\" in C:\\\\dir"  '],
  ['Use when: asked,\n  or told', '"Use when: asked,\n  or told"'],
  ['Use when: issue #1 is open', '"Use when: issue #1 is open"'],
])('quotes %j', ([value, quoted]) => {
  for (const ending of ['\n', '\r\n']) {
    expect(repairSkillMd(described(value).replaceAll('\n', ending))).toMatchObject({
      text: described(quoted).replaceAll('\n', ending),
      repairs: [{ reason: 'colon', line: 3, values: { key: 'description' } }],
    });
  }
});

test.for([
  'See https://example.com',
  '"Use when: asked"',
  '|\n  Use when: a: b',
  'Text\n  version: 1',
  'Writes C# and F#',
  'Writes notes.  # TODO: shorten',
  'Writes notes.\n  # TODO: shorten',
  '"Posts to #releases" # the channel',
  '>-\n  Posts to the #releases\n  # Heading\n  hint: [a] [b]',
  '# what it does\n  Writes notes',
  'b\nargument-hint: [ticket]',
  'b\nversion: 1.0 # bump',
  'b\nversion: 1.0-beta #bump',
  'b\nlicense: MIT # see file',
  'b\nlicense: MIT #see file',
  'b\nallowed-tools: Read #, Bash',
  'b\nallowed-tools:\n  - Read #, Bash',
  'b\nmetadata: #ours\n  internal: true #for now',
  'b\ntags: #ours\n- a',
  'b\ntags: [\n  a, # first\n  b\n]',
  'b\nhooks:\n  Stop:\n    - command: |\n        echo: a #b\n      type: command',
  '&text b\nsummary: *text',
  '!!str 12',
  'b\nsteps:\n  -\n    a: b\n  - C#: c\nmetadata:\n  .env: d',
  'a\u00a0b',
  '|\n  \u3000\u3000写周报：\u00a0好',
])('leaves %j alone', (value) => {
  expect(repairSkillMd(described(value))).toEqual({ text: described(value), repairs: [] });
});

test('does not touch a block of text while it quotes another value', () => {
  const withHint = (hint) => described(`|\n  Example: run: this\nargument-hint: ${hint}`);
  expect(repairSkillMd(withHint('file: path')).text).toBe(withHint('"file: path"'));
});

test('removes a byte order mark, at the start only', () => {
  expect(repairSkillMd(`\uFEFF${described('b')}\uFEFF`)).toMatchObject({
    text: `${described('b')}\uFEFF`,
    repairs: [{ reason: 'bom' }],
  });
});

/** The fields as an agent reads them, which is with nothing but a line break after the dashes. */
const fieldsOf = (text) => parse(/^---\r?\n([^]*?\n)---\r?\n/.exec(text)[1]);

function repaired(written) {
  const { text, repairs } = repairSkillMd(written);
  expect(repairSkillMd(text)).toEqual({ text, repairs: [] });
  return { ...fieldsOf(text), said: repairs.map(({ reason, line }) => `${reason} ${line}`).join() };
}

test.for([
  ['description', 'Posts a summary to the #releases channel. Use when asked.', 'hash'],
  ['description', 'Use when the ticket # is known', 'hash'],
  ['description', '#1 way to write notes', 'hash'],
  ['description', '发到 #发布 频道', 'hash'],
  ['when_to_use', 'For issue #12', 'hash'],
  ['argument-hint', '[text] #channel', 'hash'],
  ['license', 'See clause #4', 'hash'],
  ['color', '#ff0000', 'hash'],
  ['channel', 'slack #releases', 'hash'],
  ['argument-hint', '[ticket] [priority]', 'syntax'],
  ['argument-hint', '[#channel]', 'syntax'],
  ['argument-hint', '[file] --to <dir>: where', 'syntax'],
  ['globs', '**/*.ts', 'syntax'],
  ['author', '@team', 'syntax'],
  ...[
    ...['[Beta] Notes', '{name} notes', '"Notes" for all', "'Tis notes", '`git log` as notes'],
    ...['*Bold* notes', '**Bold**', '&more notes', '& more', '!urgent notes', '! Notes', '% done'],
    ...['> Notes', '| Notes', '- Notes', '? Notes', ': Notes', ', notes', '] a', '} a', '"Notes'],
  ].map((value) => ['description', value, 'syntax']),
])('%s: %s keeps its whole text', ([key, value, reason]) => {
  for (const ending of ['\n', '\r\n']) {
    const written = ['---', 'name: a', `${key}: ${value}`, 'model: b', '---', ''].join(ending);
    expect(repaired(written)).toEqual({ name: 'a', [key]: value, model: 'b', said: `${reason} 3` });
  }
});

test.for([
  ['To the #a,\n  and more', { description: 'To the #a, and more', said: 'hash 3' }],
  ['To the\n  #a channel', { description: 'To the #a channel', said: 'hash 3' }],
  ['\n  To the #a\n  channel', { description: 'To the #a channel', said: 'hash 4' }],
  ['\n  Notes. Use when: asked', { description: 'Notes. Use when: asked', said: 'colon 4' }],
  ['[Beta] Writes\n  notes', { description: '[Beta] Writes notes', said: 'syntax 3' }],
  ['To the #a  # ours', { description: 'To the #a', said: 'hash 3' }],
  ['b\nauthor: @team # ours', { author: '@team', said: 'syntax 4' }],
  ['b\nmetadata:\n  channel: #a', { metadata: { channel: '#a' }, said: 'hash 5' }],
  ['b\npaths:\n  - *.md\n  - a', { paths: ['*.md', 'a'], said: 'syntax 5' }],
  ['b\nlicense:\u00a0MIT', { license: 'MIT', said: 'spaces 4' }],
  ['b\nlicense\u202f: \u3000MIT', { license: 'MIT', said: 'spaces 4' }],
  ['b\nlicense: MIT\u00a0', { license: 'MIT', said: 'spaces 4' }],
  ['b\nmetadata:\u00a0\n\u00a0 a: b', { metadata: { a: 'b' }, said: 'spaces 4,spaces 5' }],
  ['\u00a0[a] b', { description: '[a] b', said: 'spaces 3,syntax 3' }],
])('the description and lines %j', ([value, fields]) => {
  expect(repaired(described(value))).toMatchObject(fields);
});

const CLEAN = '---\nname: a\ndescription: b\n---\nOne\n\n--- \nTwo\n';

test.for([
  [CLEAN.replace('---', '--- '), ['dashes 1']],
  [CLEAN.replace('---', '---\u00a0').replace('b\n---', 'b\n---\t '), ['dashes 1', 'dashes 4']],
  [CLEAN.replaceAll('\n', '\r'), ['line-endings 1']],
  [CLEAN.replace('a\n', 'a\r'), ['line-endings 1']],
  [`\uFEFF--- ${CLEAN.slice(3)}`.replaceAll('\n', '\r'), ['bom 1', 'line-endings 1', 'dashes 1']],
])('%j becomes the clean file', ([written, said]) => {
  const { text, repairs } = repairSkillMd(written);
  expect([text, ...repairs.map(({ reason, line }) => `${reason} ${line}`)]).toEqual([
    CLEAN,
    ...said,
  ]);
});

test('keeps a lone CR that is only in the body', () => {
  expect(repairSkillMd(`${CLEAN}10%\r20%`).repairs).toEqual([]);
});

test('a fault that is left is the one that is named', () => {
  const { text } = repairSkillMd(described('[Beta] Notes\nlicense：MIT'));
  expect(parseSkillMd(text).findings).toMatchObject([{ reason: 'frontmatter-separator', line: 4 }]);
});

const textsOf = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 12 });
const PIECES = [...'#:-[]{}"\'*&!|>\\ ', ' ', ' #', ': ', 'a', 'word '];
const RUNS = { seed: 18, numRuns: 500 };

test('what a YAML writer wrote needs no repair', async () => {
  const text = textsOf(...PIECES, '\n');
  const nested = fc.array(fc.oneof(text, fc.record({ command: text, summary: text })));
  const fields = fc.record({ description: text, tags: nested, metadata: fc.record({ a: text }) });
  const holds = (given) => {
    expect(repairSkillMd(`---\n${stringify(given)}---\n`).repairs).toEqual([]);
  };
  await fc.assert(fc.property(fields, holds), RUNS);
});

test('whatever is typed, one repair is enough', async () => {
  const holds = (value) => {
    const { text } = repairSkillMd(described(value));
    expect(repairSkillMd(text)).toEqual({ text, repairs: [] });
  };
  await fc.assert(fc.property(textsOf(...PIECES, '\n  ', '\nkey: ', '\u00a0', '\r'), holds), RUNS);
});
