import { createHash } from 'node:crypto';
import { stringify, type Pair } from 'yaml';
import type { Database } from '#core/platform/database/connection.ts';
import type { Tool, ToolReview } from '#shared/mcp/servers/schemas.ts';
import { checkTools } from '#shared/mcp/servers/tool-checks.ts';
import { compareManifests } from '#shared/platform/files/manifest.ts';
import { withBigInts } from '#shared/platform/long-integers.ts';
import { shorten } from '#shared/platform/template.ts';
import { checkContent } from '#shared/registry/checks/checks.ts';
import { arrangeFindings } from '#shared/registry/findings/finding.ts';
import { requireServer } from './queries.ts';
import { byName } from './snapshot.ts';

const FIRST_KEYS = ['name', 'title', 'description', 'type'];

/** Shows tools as files, so that they get the diff and the checks that a skill gets. */
export function reviewTools(db: Database, { id }: { id: string }): ToolReview {
  const { discoveredTools, acceptedTools, digest, toolPrefix } = requireServer(db, id);
  const [before, after] = [filesOf(acceptedTools ?? []), filesOf(discoveredTools)];
  const files = compareManifests([...before.values()], [...after.values()]).map((change) => {
    const [old, next] = [before.get(change.path), after.get(change.path)];
    return {
      ...change,
      tool: (next ?? old)?.tool ?? '',
      beforeText: old?.text ?? '',
      afterText: next?.text ?? '',
    };
  });

  const changed = new Set(
    files.filter(({ change }) => change !== 'unchanged').map(({ path }) => path),
  );
  const warnings = checkTools(discoveredTools, toolPrefix).flatMap((found, index) => {
    const path = pathOf(discoveredTools[index]?.name ?? '');
    return changed.has(path) ? found.map((warning) => ({ ...warning, path })) : [];
  });
  const checks = [
    ...checkContent([...after.values()].filter(({ path }) => changed.has(path))),
    ...warnings,
  ];
  return { digest, comparing: acceptedTools !== null, files, checks: arrangeFindings(checks) };
}

function filesOf(tools: Tool[]) {
  const files = [...byName(tools)].map(([tool, definitions]) => {
    const text = definitions.map(asYaml).join('---\n');
    const facts = {
      sha256: sha256Of(text),
      size: Buffer.byteLength(text),
      executable: false,
      binary: false,
      shebang: false,
    };
    return { ...facts, path: pathOf(tool), tool, text };
  });
  return new Map(files.map((file) => [file.path, file]));
}

function pathOf(name: string): string {
  const plain = shorten(name.replace(/[/\\]/g, '_'), 128);
  return plain === name ? `${name}.yaml` : `${plain}~${sha256Of(name).slice(0, 8)}.yaml`;
}

/** YAML, unlike JSON, shows a description's lines as lines. */
function asYaml(tool: Tool): string {
  const rankOf = ({ key }: Pair) =>
    `${FIRST_KEYS.includes(String(key)) ? FIRST_KEYS.indexOf(String(key)) : 9}${String(key)}`;
  const sortMapEntries = (a: Pair, b: Pair) => (rankOf(a) < rankOf(b) ? -1 : 1);
  return stringify(tool, withBigInts, { lineWidth: 0, blockQuote: 'literal', sortMapEntries });
}

function sha256Of(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
