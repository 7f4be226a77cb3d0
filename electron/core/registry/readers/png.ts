const [SIGNATURE_BYTES, CHUNK_FRAME_BYTES] = [8, 12];

/**
 * Returns the deflated content of each chunk that holds compressed text, which a metadata tool
 * prints.
 */
export function compressedTextsOf(png: Buffer): Buffer[] {
  const texts: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at + CHUNK_FRAME_BYTES <= png.length;) {
    const [length, type] = [png.readUInt32BE(at), png.toString('latin1', at + 4, at + 8)];
    if (type === 'zTXt' || type === 'iTXt') {
      const data = png.subarray(at + 8, at + 8 + length);
      const after = (from: number) => data.indexOf(0, from) + 1;
      // After the keyword, zTXt has a method; iTXt a flag, a method, a language and a translation.
      if (type === 'zTXt') texts.push(data.subarray(after(0) + 1));
      else if (data[after(0)] === 1) texts.push(data.subarray(after(after(after(0) + 2))));
    }
    at += CHUNK_FRAME_BYTES + length;
  }
  return texts;
}
