import { hash } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { agentSchema } from '#shared/delivery/installer/agents.ts';
import type { Home, Scope } from '../installer/home.ts';
import { entriesOf } from '../installer/read-folder.ts';
import { readJson, writeJson } from '../installer/state-file.ts';

const hashesSchema = z.record(z.string(), z.string());

/** What a lock file and a receipt both say of an installed plugin. */
export const pluginRecordSchema = z.object({
  version: z.int().min(1),
  digest: z.string(),
  agents: z.array(agentSchema).min(1),
  /** The parts that have the plugin's name in front of their own, each as `kind/name`. */
  renamed: z.array(z.string()).optional(),
  parts: hashesSchema.default({}),
});

/** This machine's record, which still knows the parts when a pulled lock file has dropped them. */
const receiptSchema = pluginRecordSchema.extend({
  scope: z.string(),
  name: z.string(),
  by: z.enum(['app', 'command']),
  /** The parts that changes which did not finish may have written. */
  unfinished: z.array(hashesSchema).optional(),
});

export type PluginRecord = z.infer<typeof pluginRecordSchema>;
export type PluginReceipt = z.infer<typeof receiptSchema>;

export const pluginReceiptsFolderOf = (home: Home) => join(home.state, 'plugins');

function fileOf(home: Home, scope: Scope, name: string): string {
  return join(pluginReceiptsFolderOf(home), `${name}-${hash('sha256', scope).slice(0, 16)}.json`);
}

export function readPluginReceipt(home: Home, scope: Scope, name: string) {
  return readJson(fileOf(home, scope, name), receiptSchema);
}

/** Lists the receipts of one scope, or of all whose projects still exist. */
export function listPluginReceipts(home: Home, scope?: Scope): PluginReceipt[] {
  const folder = pluginReceiptsFolderOf(home);
  return entriesOf(folder)
    .filter(({ name }) => name.endsWith('.json'))
    .flatMap(({ name }) => readJson(join(folder, name), receiptSchema) ?? [])
    .filter((one) => (scope ?? one.scope) === one.scope && existsSync(one.scope || home.folder));
}

export function setPluginReceipt(
  home: Home,
  { scope, name }: { scope: Scope; name: string },
  receipt: PluginReceipt | undefined,
): void {
  if (receipt) writeJson(fileOf(home, scope, name), receipt);
  else rmSync(fileOf(home, scope, name), { force: true });
}
