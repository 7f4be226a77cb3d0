import { posix } from 'node:path';
import { Option, type Command } from 'commander';
import { LEVELS, type Level } from '#shared/registry/findings/levels.ts';
import { EXIT } from '../platform/failure.ts';
import { color, countOf, plain, print, printJson, say } from '../platform/output.ts';
import type { Report } from './checker/inspect.ts';
import { toSarif } from './checker/sarif.ts';
import type { Installs, OpenInstalls } from './pack/installs.ts';
import { excludeOption, PATH_HELP, sourceOf } from './pack/source.ts';
import { isWorthPrinting, printCard, printFinding } from './report.ts';

interface Flags {
  exclude?: string[];
  json?: boolean;
  sarif?: boolean;
  failOn: Level | 'never';
}

export function addCheckCommand(program: Command, openInstalls: OpenInstalls): void {
  program
    .command('check')
    .description('Run the checks of a push on this machine, with no registry')
    .argument('[paths...]', PATH_HELP)
    .addOption(excludeOption())
    .addOption(
      new Option('--fail-on <level>', 'exit 1 on a finding of this level or a more serious one')
        .choices([...LEVELS, 'never'])
        .default('error'),
    )
    .addOption(
      new Option('--json', 'print the capabilities and findings as JSON').conflicts('sarif'),
    )
    .option('--sarif', 'print them as SARIF 2.1.0, for code scanning')
    .action(async (given: string[], flags: Flags) => check(given, flags, await openInstalls()));
}

async function check(given: string[], flags: Flags, installs: Installs): Promise<void> {
  // No other command needs the checks, which take a while to load.
  const { inspectPaths } = await import('./checker/inspect.ts');
  const report = await inspectPaths(sourceOf(given).paths, flags.exclude ?? [], installs);
  if (flags.sarif) printJson(toSarif(report));
  else if (flags.json) printJson(report);
  else printReport(report);

  const failing = flags.failOn === 'never' ? [] : LEVELS.slice(0, LEVELS.indexOf(flags.failOn) + 1);
  if (failing.some((level) => report.counts[level] > 0)) process.exitCode = EXIT.invalid;
}

function printReport({ items, checks, counts }: Report): void {
  for (const item of items) {
    const { name, folder, checks: found } = item;
    const hasCard = item.valid && isWorthPrinting(item);
    if (hasCard || found.length > 0) print(color.bold(plain(name)));
    if (hasCard) printCard(item);
    for (const one of found) {
      printFinding({ ...one, path: one.path && posix.join(folder, one.path) });
    }
  }
  for (const one of checks) printFinding(one, '');
  const tally = LEVELS.filter((level) => counts[level] > 0).map((level) =>
    countOf(counts[level], level === 'info' ? 'note' : level),
  );
  say(`${countOf(items.length, 'skill')}: ${tally.join(', ') || 'no findings'}`);
}
