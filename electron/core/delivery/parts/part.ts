import { hash } from 'node:crypto';
import { digestOf, type LoadedFile } from '#core/platform/files/content.ts';
import { isJsonObject } from '#shared/mcp/servers/schemas.ts';
import type { Slot } from '../shared-files/slot.ts';

// A _part_ is one thing that the installer owns on disk: a folder, a file, or a slot in a file that
// others write to as well. Its _key_ says where it is, in a form that holds on every machine:
//
//   .agents/skills/notes/                         a folder
//   .claude/commands/review.md                    a file
//   AGENTS.md#style, .mcp.json#mcpServers/wiki    a block, a member or a table
//   $CODEX_HOME/hooks.json#hooks/Stop#skilldesk:style    the marked items of a list

export interface Part {
  key: string;
  /** A folder's files, a file's text, or a slot's value. */
  content: { files: LoadedFile[] } | { value: unknown };
}

/** The hash of what was written, for each part's key. */
export type Hashes = Record<string, string>;

export interface Address {
  path: string;
  isFolder: boolean;
  slot?: Slot;
}

export function slotKey(path: string, { keys, mark }: Slot): string {
  const escaped = keys.map((key) => key.replace(/[%#/]/g, encodeURIComponent));
  return [path, escaped.join('/'), mark].filter(Boolean).join('#');
}

export function addressOf(key: string): Address {
  const [path = '', keys, mark] = key.split('#');
  const unescaped = keys?.split('/').map((one) => one.replace(/%2[35F]/g, decodeURIComponent));
  return {
    path: path.replace(/\/$/, ''),
    isFolder: path.endsWith('/'),
    slot: unescaped && { keys: unescaped, mark },
  };
}

export function hashOf(content: Part['content']): string {
  return 'files' in content ? digestOf(content.files) : hashOfValue(content.value);
}

/** Line ends and the order of keys do not count, since git and the agents themselves change them. */
export function hashOfValue(value: unknown): string {
  const text = JSON.stringify(value, (_key, inner: unknown) => {
    if (typeof inner === 'string') return inner.replaceAll('\r\n', '\n');
    if (typeof inner === 'bigint') return String(inner);
    if (!isJsonObject(inner)) return inner;
    return Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
  return hash('sha256', text);
}
