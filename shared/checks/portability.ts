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

export function isPluginPart(path: string): boolean {
  return PLUGIN_PART.test(path);
}

export function isInPluginOf(part: string, path: string): boolean {
  return path.startsWith(part.slice(0, part.search(PLUGIN_PART)));
}

/** For the skill under `prefix`, given the plugin parts of its package that are in no skill. */
export function checkLeftBehind(prefix: string, parts: string[]): Finding[] {
  return parts
    .filter((path) => isInPluginOf(path, prefix))
    .map((path) => finding('portability.left-behind', {}, { path }));
}
