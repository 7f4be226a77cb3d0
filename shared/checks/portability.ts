import { finding, type Finding } from '../findings/finding.ts';
import type { CheckedFile } from './text-file.ts';

const PLUGIN_PART = /(?<=^|\/)(?:hooks\/hooks|\.mcp|\.lsp)\.json$/;

export function isLfsPointer(text = ''): boolean {
  return text.startsWith('version https://git-lfs.github.com/spec/');
}

export function checkPortability({ path, text = '' }: CheckedFile): Finding[] {
  if (/^#![^\n]{0,300}\r\n/.test(text)) return [finding('portability.crlf', { path, line: 1 })];
  if (isLfsPointer(text)) return [finding('portability.lfs', { path, line: 1 }, { path })];
  return path.search(PLUGIN_PART) === 0 ? [finding('portability.inert', { path }, { path })] : [];
}
