import type { Command } from 'commander';
import { color, plain, print, printJson, say } from './client/output.ts';
import { describeInstalls } from './installer/describe.ts';
import { openSite, placeOf } from './installer/lock.ts';
import { withSiteOptions } from './installer/options.ts';
import type { Flags } from './installer/reconcile.ts';

export function addListCommand(program: Command): void {
  withSiteOptions(
    program.command('list').description('List the installed skills, and their state'),
  ).action(list);
}

function list({ global, json }: Flags): void {
  const site = openSite(global);
  const installs = describeInstalls(site).sort((a, b) => a.name.localeCompare(b.name));
  const width = Math.max(0, ...installs.map(({ name }) => name.length));
  if (json) printJson({ installs });
  else if (installs.length === 0) say(`${site.file} lists no skill.`);
  for (const { name, version, pinned, path, state } of json ? [] : installs) {
    const note = state === 'installed' ? '' : `  ${color.yellow(state)}`;
    const place = color.dim(plain(placeOf(site, path)));
    print(
      `${color.bold(name.padEnd(width))}  v${version}${pinned ? ' pinned' : ''}  ${place}${note}`,
    );
  }
}
