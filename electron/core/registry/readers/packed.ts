import { constants, gunzipSync } from 'node:zlib';
import { KB } from '#shared/platform/limits.ts';

/** The starts of xz, 7z and RAR, and of a block of bzip2. They are too long to turn up by chance. */
const SIGNATURES = ['fd377a585a00', '377abcaf271c', '526172211a07', '314159265359'];
const GZIP_START = Buffer.from('1f8b08', 'hex');
/** Pixels hold gzip's three bytes about once in 16 MB. */
const MAX_FALSE_STARTS = 20;

/** Whether a picture, a font or a sound carries an archive, which `tail` and a pipe would unpack. */
export function carriesArchive(bytes: Buffer): boolean {
  if (SIGNATURES.some((signature) => bytes.includes(signature, 0, 'hex'))) return true;
  let tries = 0;
  for (let at = bytes.indexOf(GZIP_START); at >= 0; at = bytes.indexOf(GZIP_START, at + 1)) {
    if (++tries > MAX_FALSE_STARTS || unpacks(bytes.subarray(at, at + 4 * KB))) return true;
  }
  return false;
}

function unpacks(start: Buffer): boolean {
  try {
    return gunzipSync(start, { finishFlush: constants.Z_SYNC_FLUSH }).length > 0;
  } catch {
    return false;
  }
}
