import { inMegabytes, LIMITS, MB } from '#shared/platform/limits.ts';
import { finding, type Finding } from '../findings/finding.ts';

/** Returns the error for a skill with too many files or too many bytes. */
export function checkSize(files: { size: number }[]): Finding[] {
  if (files.length > LIMITS.skillFiles) {
    return [
      finding('structure.too-many-files', {}, { count: files.length, limit: LIMITS.skillFiles }),
    ];
  }
  const bytes = files.reduce((total, { size }) => total + size, 0);
  if (bytes <= LIMITS.skillBytes) return [];
  return [
    finding('structure.too-large', {}, { size: inMegabytes(bytes), limit: LIMITS.skillBytes / MB }),
  ];
}
