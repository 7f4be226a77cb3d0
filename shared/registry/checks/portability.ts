import { finding, type Finding } from '../findings/finding.ts';
import type { CheckedFile } from './reading.ts';

export function isLfsPointer(text = ''): boolean {
  return text.startsWith('version https://git-lfs.github.com/spec/');
}

export function checkPortability({ path, text = '' }: CheckedFile): Finding[] {
  if (/^#![^\n]{0,300}\r\n/.test(text)) return [finding('portability.crlf', { path, line: 1 })];
  return isLfsPointer(text) ? [finding('portability.lfs', { path, line: 1 }, { path })] : [];
}
