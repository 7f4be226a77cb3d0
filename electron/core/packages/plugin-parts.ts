import { finding, type Finding } from '#shared/findings/finding.ts';

const PLUGIN_PART = /(?<=^|\/)(?:hooks\/hooks|\.mcp|\.lsp)\.json$/;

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
