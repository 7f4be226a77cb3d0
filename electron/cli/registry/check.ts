import { posix } from 'node:path';
import { Option, type Command } from 'commander';
import { LEVELS, type Level } from '#shared/registry/findings/levels.ts';
import { kindSchema } from '#shared/registry/kinds/kind.ts';
import { EXIT } from '../platform/failure.ts';
import { color, countOf, print, printJson, say } from '../platform/output.ts';
import type { Report } from './checker/inspect.ts';
import { toSarif } from './checker/sarif.ts';
import type { Installs, OpenInstalls } from './pack/installs.ts';
import {
  excludeOption,
  PATH_HELP,
  pluginOptions,
  sourceOf,
  type PluginFlags,
} from './pack/source.ts';
import {
  isWorthPrinting,
  labelOf,
  printCard,
  printFinding,
  printPackageFindings,
} from './report.ts';

interface Flags extends PluginFlags {
  exclude?: string[];
  json?: boolean;
  sarif?: boolean;
  failOn: Level | 'never';
}

export function addCheckCommand(program: Command, openInstalls: OpenInstalls): void {
  const command = program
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
  for (const option of pluginOptions()) command.addOption(option);
}

async function check(given: string[], flags: Flags, installs: Installs): Promise<void> {
  // No other command needs the checks, which take a while to load.
  const { inspectPaths } = await import('./checker/inspect.ts');
  const report = await inspectPaths(sourceOf(given).paths, {
    ...flags,
    excludes: flags.exclude ?? [],
    installs,
  });
  if (flags.sarif) printJson(toSarif(report));
  else if (flags.json) printJson(report);
  else printReport(report);

  const failing = flags.failOn === 'never' ? [] : LEVELS.slice(0, LEVELS.indexOf(flags.failOn) + 1);
  if (failing.some((level) => report.counts[level] > 0)) process.exitCode = EXIT.invalid;
}

function printReport({ items, checks, counts }: Report): void {
  for (const item of items) {
    const { folder, checks: found } = item;
    const hasCard = item.valid && isWorthPrinting(item);
    if (hasCard || found.length > 0) print(color.bold(labelOf(item)));
    if (hasCard) printCard(item);
    for (const one of found) {
      printFinding({ ...one, path: one.path && posix.join(folder, one.path) });
    }
  }
  printPackageFindings(checks);
  const tally = LEVELS.filter((level) => counts[level] > 0).map((level) =>
    countOf(counts[level], level === 'info' ? 'note' : level),
  );
  const kinds = kindSchema.options.flatMap((kind) => {
    const { length } = items.filter((item) => item.kind === kind);
    return length > 0 ? countOf(length, kind) : [];
  });
  say(`${kinds.join(' and ')}: ${tally.join(', ') || 'no findings'}`);
}
