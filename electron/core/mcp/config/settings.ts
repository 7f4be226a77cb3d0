import { MCP_LIMITS } from '#shared/mcp/servers/limits.ts';
import type { NewServer, Transport } from '#shared/mcp/servers/schemas.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import type { WrittenEntry } from './entry-schema.ts';

export const TIMEOUTS = ['connectTimeoutMs', 'callTimeoutMs'] as const;

/** The settings that an entry states. The others are absent. */
export type Settings = Pick<
  NewServer,
  (typeof TIMEOUTS)[number] | 'description' | 'oauthScopes' | 'includeTools' | 'excludeTools'
>;

/** Cline and Roo Code, whose entries have these keys, count `timeout` in seconds up to 3600. */
const COUNTS_SECONDS = ['autoApprove', 'alwaysAllow', 'transportType'];

export function readSettings(entry: WrittenEntry, transport: Transport) {
  const checks: Finding[] = [];

  function timeout(key: string, unitMs: number) {
    const given = entry[key];
    if (typeof given !== 'number') return undefined;
    if (given <= 0) return void checks.push(finding('import.ignored', {}, { key }));
    const wanted = Math.round(given * unitMs);
    const ms = Math.min(
      Math.max(wanted, MCP_LIMITS.shortestTimeoutMs),
      MCP_LIMITS.longestTimeoutMs,
    );
    if (ms !== wanted) checks.push(finding('import.timeout', {}, { key, seconds: ms / 1000 }));
    return ms;
  }
  // The other clients count it in milliseconds, but nobody means under a second.
  const mostSeconds = COUNTS_SECONDS.some((key) => key in entry) ? 3600 : 999;
  const oauth = { ...entry.auth, ...entry.oauth };
  const listed = Array.isArray(entry.tools) ? entry.tools.map(String) : undefined;
  const included = entry.includeTools ?? entry.enabled_tools ?? listed;

  const settings: Settings = {
    description: entry.description,
    connectTimeoutMs: timeout('startup_timeout_sec', 1000) ?? timeout('startup_timeout_ms', 1),
    callTimeoutMs:
      timeout('tool_timeout_sec', 1000) ??
      timeout('timeout', (entry.timeout ?? 0) <= mostSeconds ? 1000 : 1),
    oauthScopes:
      transport === 'stdio'
        ? undefined
        : (oauth.scopes ?? oauth.scope ?? entry.scopes ?? entry.oauthScopes),
    includeTools: included?.includes('*') ? null : included,
    excludeTools: entry.excludeTools ?? entry.disabled_tools ?? entry.disabledTools,
  };
  const stated = Object.entries<unknown>(settings).filter(([, value]) => value !== undefined);
  return { settings: Object.fromEntries(stated) as Settings, checks };
}
