import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PIXELS_OF } from './image-metadata.ts';

/** Two pixels square, as ImageMagick wrote them with "zqx" in a comment or in XMP. The JPEG is progressive. */
const FILES = Object.entries({
  'image/png':
    'iVBORw0KGgoAAAANSUhEUgAAAAIAAAACAQMAAABIeJ9nAAAABGdBTUEAALGPC/xhBQAAACBjSFJNAAB6JgAAgIQAAPoAAACA6AAAdTAAAOpgAAA6mAAAF3CculE8AAAAA1BMVEUAAP+KeNJXAAAADElEQVQI12NgYGAAAAAEAAEnNCcKAAAADnRFWHRwYXJhbWV0ZXJzAHpxeFEF1nsAAAAASUVORK5CYII=',
  'image/jpeg':
    '/9j/4AAQSkZJRgABAQAAAQABAAD//gAFenF4/+EAOWh0dHA6Ly9ucy5hZG9iZS5jb20veGFwLzEuMC8APHg6eG1wbWV0YT56cXg8L3g6eG1wbWV0YT7/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////wgALCAACAAIBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAA//aAAgBAQAAAAEf/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAAgBAQABBQJ//8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAAgBAQAGPwJ//8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAAgBAQABPyF//9oACAEBAAAAEP8A/8QAFBABAAAAAAAAAAAAAAAAAAAAAP/aAAgBAQABPxB//9k=',
  'image/webp':
    'UklGRnoAAABXRUJQVlA4WAoAAAAQAAAAAQAAAQAAQUxQSAUAAAAAf39/fwBWUDggLAAAAJABAJ0BKgIAAgACADQloAJ0ugADmAD++ZNv/5Af/5Af/5Af/yA/4hd7IDAAWE1QABoAAAA8eDp4bXBtZXRhPnpxeDwveDp4bXBtZXRhPg==',
}).map(([type, base64]) => [type, Buffer.from(base64, 'base64')]);

test.for(FILES)(
  '%s loses its text, and what follows its end, and keeps its pixels',
  ([type, file]) => {
    const pixels = PIXELS_OF[type](Buffer.concat([file, Buffer.from('trailing zqx text')]));
    expect([file.includes('zqx'), pixels.includes('zqx')]).toEqual([true, false]);
    const data = {
      'image/png': 'IDAT',
      'image/jpeg': Buffer.from([0xff, 0xda]),
      'image/webp': 'VP8 ',
    }[type];
    const start = file.lastIndexOf(data);
    expect(pixels.includes(file.subarray(start, start + 12))).toBe(true);
    expect(PIXELS_OF[type](pixels)).toEqual(pixels);
  },
);

test.for(FILES)('a damaged %s never throws', async ([type, file]) => {
  const place = fc.nat(file.length - 1);
  const survives = (at, byte, length) => {
    expect(() =>
      PIXELS_OF[type](Buffer.from(file.with(at, byte)).subarray(0, length)),
    ).not.toThrow();
  };
  await fc.assert(fc.property(place, fc.nat(255), place, survives), { seed: 1, numRuns: 500 });
});
