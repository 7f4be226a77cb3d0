import { posix } from 'node:path';
import { SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { VERSION } from '#shared/platform/version.ts';
import type { Finding, Place } from '#shared/registry/findings/finding.ts';
import type { Report } from './inspect.ts';

const SARIF_LEVELS = { error: 'error', danger: 'error', warning: 'warning', info: 'note' };

export function toSarif({ items, checks }: Report) {
  const results = [
    ...items.flatMap(({ folder, checks: found }) => found.map((one) => resultOf(one, folder))),
    // Code scanning refuses a result with no place.
    ...checks.map((one) => resultOf(one, one.path ? '' : (items[0]?.folder ?? ''))),
  ];
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].sort().map((id) => ({ id }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Skilldesk', version: VERSION, rules } }, results }],
  };
}

function locationOf({ path, line, endLine }: Place, folder: string) {
  const file = posix.join(folder, path ?? SKILL_FILE).toWellFormed();
  const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/') };
  return { physicalLocation: { artifactLocation, region: { startLine: line ?? 1, endLine } } };
}

function resultOf(found: Finding, folder: string) {
  const { level, code, reason, message, occurrences } = found;
  return {
    ruleId: code,
    level: SARIF_LEVELS[level],
    // In a SARIF message, brackets make a link and braces a placeholder.
    message: { text: message.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') },
    locations: [locationOf(found, folder)],
    relatedLocations: occurrences?.slice(1).map((one, id) => ({ id, ...locationOf(one, folder) })),
    properties: { level, reason },
  };
}
