import assert from 'node:assert/strict';
import { KB, LIMITS, MB } from '#shared/platform/limits.ts';
import { withBuiltServer } from './built-server.js';
import { generateSkill, noiseFrom } from './content.js';
import { crowdedZip, lyingZip, zipWithFile } from './extreme-zips.js';
import { atMost, printTable } from './report.js';
import { upload } from './upload.js';

/** The longest file that still leaves room for SKILL.md. */
const LINE_BYTES = LIMITS.skillBytes - KB;
/** Time and memory that any refusal stays within: the largest upload, and a little more. */
const REFUSAL = { ms: 500, growthMb: 100 };
const SCAN = { ms: 5000, growthMb: 250 };

const oversizeZip = () => zipWithFile('video.mp4', noiseFrom('video')(LIMITS.zipBytes + MB));
const oneLine = (text) => zipWithFile('line.txt', Buffer.alloc(LINE_BYTES, text));
const prose = () => generateSkill('prose', 'prose', { count: 1, bytes: MB })['SKILL.md'].toString();

const CASES = [
  { input: '1 GiB declared as 100 bytes', zip: lyingZip, answer: 'package_size_mismatch' },
  { input: '100,000 entries', zip: () => crowdedZip(100_000), answer: 'package_too_many_entries' },
  { input: '51 MB', zip: oversizeZip, answer: 'package_too_large' },
  { input: '51 MB, chunked', zip: oversizeZip, chunked: true, answer: 'package_too_large' },
  {
    input: 'A 20 MB line of prose',
    zip: () => oneLine(prose().replaceAll('\n', ' ')),
    answer: 'pending',
  },
  {
    input: 'A 20 MB line of near misses',
    zip: () => oneLine('sk-eyJ token=aaaaaaaaaaaaaaaa ://a:b https://a.b curl -a git@'),
    answer: 'pending',
  },
];

export async function benchLimits(scratch) {
  const results = [];
  for (const one of CASES) {
    results.push({ ...one, ...(await withBuiltServer(scratch, (server) => measure(server, one))) });
  }
  printTable(
    results.map(({ input, answer, ms, stallMs, startMb, peakMb }) => ({
      Input: input,
      Answer: answer,
      'Time, ms': ms,
      'Longest stall, ms': stallMs,
      'Peak memory, MB': peakMb,
      'Growth, MB': peakMb - startMb,
    })),
  );
  return results.flatMap(({ input, answer, ms, stallMs, startMb, peakMb }) => {
    const goal = answer === 'pending' ? SCAN : REFUSAL;
    return [
      atMost(`${input}, ms`, ms, goal.ms),
      atMost(`${input}, growth in MB`, peakMb - startMb, goal.growthMb),
      atMost(`${input}, longest stall in ms`, stallMs, 50),
    ];
  });
}

/** A small push comes first, so that starting a worker is not counted as the input's cost. */
async function measure(server, { zip, chunked, answer }) {
  const key = await server.newKey();
  const bytes = zip();
  await server.measure(() => upload(server.url, key, zipWithFile('notes.md', 'Notes')));
  return server.measure(async () => {
    const { body } = await upload(server.url, key, bytes, { chunked });
    assert.equal(body.error?.code ?? body.items[0].status, answer);
  });
}
