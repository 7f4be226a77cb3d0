import type { ImageType } from '#shared/personal/image-styles/routes.ts';

/**
 * Image generators write their prompt into the file, in many places. Each function here keeps only
 * the parts that it takes to show the picture, and gives nothing for a file that it cannot follow.
 */
export const PIXELS_OF: Partial<Record<ImageType, (file: Buffer) => Buffer | undefined>> = {
  'image/png': pixelsOfPng,
  'image/jpeg': pixelsOfJpeg,
  'image/webp': pixelsOfWebp,
};

const PNG_KEPT = ['IHDR', 'PLTE', 'tRNS', 'gAMA', 'cHRM', 'sRGB', 'IDAT', 'IEND'];
const WEBP_KEPT = ['VP8X', 'VP8 ', 'VP8L', 'ALPH'];
/** The alpha flag is the only one in `VP8X` whose chunk is kept. */
const WEBP_ALPHA = 0x10;
const JPEG = { mark: 0xff, scan: 0xda, end: 0xd9, firstApp: 0xe0, adobe: 0xee };

function pixelsOfPng(file: Buffer) {
  const kept = [file.subarray(0, 8)];
  for (let start = 8; start + 12 <= file.length;) {
    const end = start + 12 + file.readUInt32BE(start);
    const type = file.toString('latin1', start + 4, start + 8);
    if (PNG_KEPT.includes(type)) kept.push(file.subarray(start, end));
    if (type === 'IEND') {
      return Buffer.concat([...kept.slice(0, -1), file.subarray(start, start + 12)]);
    }
    start = end;
  }
  return undefined;
}

function pixelsOfJpeg(file: Buffer) {
  const kept = [file.subarray(0, 2)];
  for (let start = 2; file[start] === JPEG.mark;) {
    const type = file[start + 1] ?? 0;
    if (type === JPEG.end) return Buffer.concat([...kept, file.subarray(start, start + 2)]);
    if (start + 4 > file.length) break;
    const header = start + 2 + file.readUInt16BE(start + 2);
    const end = type === JPEG.scan ? endOfScan(file, header) : header;
    // Adobe's segment of 16 bytes says how the colours are coded.
    if (type < JPEG.firstApp || (type === JPEG.adobe && end - start === 16)) {
      kept.push(file.subarray(start, end));
    }
    start = end;
  }
  return undefined;
}

/** Within a scan, a mark is followed only by zero or by a restart number. */
function endOfScan(file: Buffer, start: number): number {
  let at = file.indexOf(JPEG.mark, start);
  const goesOn = (next = JPEG.end) => next === 0 || (next >= 0xd0 && next <= 0xd7);
  while (at >= 0 && goesOn(file[at + 1])) at = file.indexOf(JPEG.mark, at + 2);
  return at < 0 ? file.length : at;
}

function pixelsOfWebp(file: Buffer) {
  const kept = [file.subarray(0, 12)];
  for (let start = 12; start + 8 <= file.length;) {
    const size = file.readUInt32LE(start + 4);
    const end = start + 8 + size + (size % 2);
    if (WEBP_KEPT.includes(file.toString('latin1', start, start + 4))) {
      kept.push(file.subarray(start, end));
    }
    start = end;
  }
  const pixels = Buffer.concat(kept);
  if (pixels.length <= 20) return undefined;
  pixels.writeUInt32LE(pixels.length - 8, 4);
  if (pixels.toString('latin1', 12, 16) === 'VP8X') {
    pixels.writeUInt8(pixels.readUInt8(20) & WEBP_ALPHA, 20);
  }
  return pixels;
}
