import type { Command } from 'commander';
import type { Recall } from '#shared/delivery/channels/schemas.ts';
import { connectToInstall, serverOption } from '../identity/connection/remote.ts';
import { Failure } from '../platform/failure.ts';
import { color, plain, print, printJson, say } from '../platform/output.ts';
import { describeInstalls, type DescribedInstall } from './installer/describe.ts';
import { heldVersionsIn } from './installer/held.ts';
import { openSite, placeOf, type Site } from './installer/lock-file.ts';
import { withSiteOptions } from './installer/options.ts';
import { askForRecalls, rememberedRecalls } from './installer/recalls.ts';
import type { Flags } from './installer/reconcile.ts';

/** How long a list waits for the registry, before it does without. */
const PATIENCE_MS = 2000;

export function addListCommand(program: Command): void {
  withSiteOptions(program.command('list').description('List the installed skills, and their state'))
    .addOption(serverOption())
    .action(list);
}

async function list({ global, json, server }: Flags): Promise<void> {
  const site = openSite(global);
  const installs = describeInstalls(site, await recallsIn(site, server)).sort((a, b) =>
    a.name.localeCompare(b.name),
  );
  const width = Math.max(0, ...installs.map(({ name }) => name.length));
  if (json) printJson({ installs });
  else if (installs.length === 0) say(`${site.file} lists no skill.`);
  for (const [name, copies] of groupBy(json ? [] : installs, (install) => install.name)) {
    print(`${color.bold(name.padEnd(width))}  ${describeCopies(site, copies)}`);
  }
}

/** One skill's folders. Those that hold the same version in the same state are named together. */
function describeCopies(site: Site, copies: DescribedInstall[]): string {
  const byPath = copies.toSorted((a, b) => a.path.localeCompare(b.path));
  const alike = groupBy(byPath, ({ version, pinned, state, recallReason }) =>
    JSON.stringify([version, pinned, state, recallReason]),
  );
  const parts = [...alike.values()].map((group) => {
    const [{ version, pinned, state, recallReason }] = group as [DescribedInstall];
    const columns = [
      `v${version}${pinned ? ' pinned' : ''}`,
      color.dim(group.map(({ path }) => plain(placeOf(site, path))).join(', ')),
      state !== 'installed' && color.yellow(state),
      recallReason !== null && color.red(`recalled: ${plain(recallReason)}`),
    ];
    return columns.filter(Boolean).join('  ');
  });
  return parts.join('  |  ');
}

/** Node 20 lacks `Map.groupBy`. */
function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

async function recallsIn(site: Site, server: string | undefined): Promise<Recall[]> {
  if (heldVersionsIn(site).size === 0) return [];
  try {
    return await askForRecalls(
      await connectToInstall(server, AbortSignal.timeout(PATIENCE_MS)),
      site,
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(
      `The registry could not be asked (${error.code}), so only recalls that were seen earlier are marked.`,
    );
    return rememberedRecalls(site.home);
  }
}
