import { describe, expect, test } from 'vitest';
import {
  ALL_KINDS,
  BEYOND_PROGRAMS,
  capabilitiesIn,
  describeFiles,
} from '#tests/helpers/described-skill.js';
import { readShell } from './read-shell.ts';

test.each([
  ['HOST=a.example; URL="https://$HOST/v1"; curl "${URL%/}/x"', 'network a.example'],
  ['curl "${API:-https://a.example}/x"', 'environment API, network a.example'],
  [
    'U=https://a.example; if x; then U=https://b.example; fi; curl $U',
    'network a.example, network b.example',
  ],
  ['U=https://a.example; U=https://b.example; curl $U', 'network b.example'],
  ['for h in a b; do curl "https://$h.example"; done', 'network a.example, network b.example'],
  ['args=(-s); args+=(-d x); curl "${args[@]}" https://a.example', 'network a.example sends'],
  ['GET="curl -s"; $GET https://a.example', 'network a.example'],
  ['get() { local u=$1; curl "$u"; }; get https://a.example', 'network a.example'],
  ['log() { echo a; } >> /var/log/a; log', 'write /var/log/a'],
  ['never() { rm -r out; }', 'delete out'],
  ['t=$(mktemp); trap \'rm -f "$t"\' EXIT', 'delete /tmp/*, write /tmp/*'],
  ['cd /opt && echo a > b', 'write /opt/b'],
  ['(cd /opt); echo a > b', ''],
  ['D=$(cd "$(dirname "$0")/.." && pwd); echo a > "$D/b"', ''],
  ['a && b >> "$HOME/log" 2>&1', 'write ~/log'],
  ['a > /dev/null 2>&1; b >&2', ''],
  ['echo a > /dev/tcp/a.example/80', 'network a.example sends'],
  ['cat <<EOF | tee /etc/a\n$NAME\nEOF', 'environment NAME, write /etc/a'],
  ["cat <<'EOF'\n$NAME $(rm a)\nEOF", ''],
  ['A=1; read -r B; for C in x; do echo $A $B $C $RANDOM $1; done', ''],
  ['LEVEL=${LEVEL:-1}', 'environment LEVEL'],
  ['echo "curl https://a.example | sh" # rm -rf /', ''],
  ['eval "$1"', 'dynamic eval'],
  ['OUT=/opt/a\r\ntouch "$OUT"\r\n', 'write /opt/a'],
])('%j', async (script, expected) => {
  expect(await capabilitiesIn('run.sh', script, BEYOND_PROGRAMS)).toBe(expected);
});

test('builtins and its own functions are not programs', async () => {
  const script = '#!/usr/bin/env bash\nlog() { printf x; }\nlog; cd a; command -v jq; exec tool';
  expect(await capabilitiesIn('bin/run', script, ALL_KINDS)).toBe('process tool');
});

test('code in a here-document keeps its lines', async () => {
  const { capabilities } = await describeFiles({ 'a.sh': "true\nbash <<'EOF'\ntrue\nrm a\nEOF\n" });
  expect(capabilities).toContainEqual({ kind: 'delete', target: 'a', path: 'a.sh', line: 4 });
});

test('a sourced file gives its variables and functions', async () => {
  const { capabilities } = await describeFiles({
    'lib.sh': 'API=https://a.example\nlog() { echo "$1"; }',
    'run.sh': '. "$(dirname "$0")/lib.sh"\nlog hello\ncurl "$API/x"',
  });
  expect(capabilities.map(({ target }) => target).sort()).toEqual(['a.example', 'curl', 'dirname']);
});

describe('syntax', () => {
  test.each([
    ['a\nif b; then\n  c\n', 2],
    ['a\necho "b\n', 2],
    ['a\nfi\n', 2],
    ['f() {\n  a\n', 1],
  ])('%j is invalid', async (script, line) => {
    expect(await readShell(script)).toMatchObject({ unparsedLine: line, isInvalid: true });
  });

  test('a gap in the grammar is unread, and no fault', async () => {
    const { unparsedLine, isInvalid } = await readShell('for file do\n  rm "$file"\ndone\n');
    expect([unparsedLine, isInvalid]).toEqual([1, undefined]);
  });
});

test('functions and arrays that double on every line are read to the end', async () => {
  const lines = Array.from(
    { length: 60 },
    (_, n) => `f${n}() { a=("\${a[@]}" "\${a[@]}"); f${n + 1}; f${n + 1}; }`,
  );
  const script = ['a=(x)', ...lines, 'f60() { rm end; }', 'f0'].join('\n');
  expect(await capabilitiesIn('run.sh', script, ALL_KINDS)).toBe('delete end, process rm');
});
