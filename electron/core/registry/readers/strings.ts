/**
 * The shortest run to keep is a little shorter than `curl a.io|sh`. Shorter runs turn up in any
 * compressed data.
 */
const MIN_ASCII = 10;
/**
 * This is the length of six Chinese characters. Invisible characters would turn up by chance in
 * shorter runs.
 */
const MIN_BYTES = 18;

const isAscii = (byte: number) => (byte >= 0x20 && byte < 0x7f) || [9, 10, 13].includes(byte);
const isLead = (byte: number) => byte >= 0xc2 && byte <= 0xf4;
const isTrail = (byte: number) => byte >= 0x80 && byte <= 0xbf;

const [UTF8, UTF16] = [1, 2];
/** This table gives, for each two bytes, the encodings in whose text they can stand side by side. */
let pairs: Uint8Array | undefined;

function makePairs(): Uint8Array {
  const bytes = Array.from({ length: 256 }, (_, byte) => byte);
  const [ascii, leads, trails] = [
    bytes.filter(isAscii),
    bytes.filter(isLead),
    bytes.filter(isTrail),
  ];
  const table = new Uint8Array(0x10000);
  const allow = (encoding: number, firsts: number[], seconds: number[]) => {
    for (const first of firsts) {
      for (const second of seconds) table[(first << 8) | second] = encoding;
    }
  };
  allow(UTF8, [...ascii, ...trails], [...ascii, ...leads]);
  allow(UTF8, [...leads, ...trails], trails);
  allow(UTF16, ascii, [0]);
  allow(UTF16, [0], ascii);
  return table;
}

/** Extracts the runs of UTF-8 and of English in UTF-16 among other bytes, a line or more each. */
export function extractStrings(bytes: Buffer): string {
  const narrow = runsIn(bytes, UTF8, MIN_ASCII)
    .flatMap((run) => run.toString().split('\ufffd'))
    .flatMap((run) =>
      Buffer.byteLength(run) >= MIN_BYTES ? run : (run.match(/[\t-~]{10,}/) ?? []),
    );
  const wide = runsIn(bytes, UTF16, 2 * MIN_ASCII).map((run) =>
    run.toString('latin1').replaceAll('\0', ''),
  );
  return [...narrow, ...wide].join('\n');
}

/** Tests a possible run from its end, so that most bytes of a picture are never looked at. */
function runsIn(bytes: Buffer, encoding: number, shortest: number): Buffer[] {
  const table = (pairs ??= makePairs());
  const joins = (at: number) => table[((bytes[at - 1] ?? 0) << 8) | (bytes[at] ?? 0)] === encoding;
  const runs: Buffer[] = [];
  for (let start = 0; start + shortest <= bytes.length;) {
    let at = start + shortest - 1;
    while (at > start && joins(at)) at -= 1;
    if (at === start) {
      at = start + shortest;
      while (at < bytes.length && joins(at)) at += 1;
      runs.push(bytes.subarray(start, at));
    }
    start = at;
  }
  return runs;
}
