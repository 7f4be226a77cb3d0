import { inMegabytes, MB } from '#shared/platform/limits.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { KINDS, type Kind } from '../kinds/kind.ts';

/** Returns the error for too many files or too many bytes. */
export function checkSize(files: { size: number }[], kind: Kind): Finding[] {
  const { maxFiles, maxBytes } = KINDS[kind];
  if (files.length > maxFiles) {
    return [finding('structure.too-many-files', {}, { count: files.length, limit: maxFiles })];
  }
  const bytes = files.reduce((total, { size }) => total + size, 0);
  if (bytes <= maxBytes) return [];
  return [finding('structure.too-large', {}, { size: inMegabytes(bytes), limit: maxBytes / MB })];
}
