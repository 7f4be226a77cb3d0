import { expect, test } from 'vitest';
import { frontmatterAssistant } from './frontmatter-help.ts';

const ask = (question, text) => frontmatterAssistant[question](...text.split('‸'));

test('keys are offered at the start of a frontmatter line, but not those already there', () => {
  const { typed, options } = ask(
    'complete',
    '---\nname: a\nallowed-t‸\nlicense: MIT\n---\nmodel: b',
  );
  const labels = options.map(({ label }) => label);
  expect(typed).toBe('allowed-t'.length);
  expect(labels).toEqual(expect.arrayContaining(['allowed-tools', 'description', 'model']));
  expect(labels.filter((label) => ['name', 'license'].includes(label))).toEqual([]);
});

test.for([
  'na‸',
  '---\nname: li‸',
  '---\nmetadata:\n  li‸',
  '---\nna‸me: a',
  '---\n--‸',
  '---\nname: a\n---\nli‸',
])('nothing is offered in %j', (text) => {
  expect(ask('complete', text)).toBeUndefined();
});

test('a key is explained, with whether it is standard', () => {
  expect(ask('explain', '---\nlic‸ense: MIT')).toMatch(/licence[^]+Part of/);
  expect(ask('explain', '---\n‸hooks:')).toMatch(/Claude Code[^]+Not in the specification/);
  expect(ask('explain', '---\nown‸er: a')).toBeUndefined();
});
