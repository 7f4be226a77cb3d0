import type { Command } from 'commander';
import { findHome, shortPathOf } from '#core/delivery/installer/home.ts';
import { keptContentOf, listKept, requireKept } from '#core/delivery/installer/kept.ts';
import { keptLockOf } from '#core/delivery/installer/kept-lock.ts';
import { readReceipt } from '#core/delivery/installer/receipts.ts';
import { restoreKept } from '#core/delivery/installer/restore.ts';
import { color, plain, print, printJson, say } from '../platform/output.ts';
import { entryOf, readLock } from './installer/lock-file.ts';
import { withMutex } from './installer/mutex.ts';

export function addKeptCommand(program: Command): void {
  const kept = program.command('kept').description('The copies that the installer has kept');
  kept
    .command('list', { isDefault: true })
    .description('List them, newest first')
    .option('--json', 'print them as JSON, each with the folder that holds it')
    .action(list);
  kept
    .command('restore')
    .description('Put one back where it was, with its links and its entry in the lock file')
    .argument('<id>')
    .action(withMutex(restore));
}

function list({ json }: { json?: boolean }): void {
  const home = findHome();
  const kept = listKept(home).map((copy) => ({ ...copy, content: keptContentOf(home, copy.id) }));
  if (json) printJson({ kept });
  else if (kept.length === 0) say('No copy has been kept.');
  for (const { id, path, reason, keptAt } of json ? [] : kept) {
    const time = color.dim(new Date(keptAt).toLocaleString());
    print(`${color.bold(id)}  ${time}  ${reason.padEnd(11)}  ${plain(shortPathOf(home, path))}`);
  }
}

function restore(id: string): void {
  const home = findHome();
  const { path, reason } = requireKept(home, id);
  const locked = keptLockOf(home, id);
  const { kept, links } = restoreKept(home, id);
  print(`${color.green('✓')} Restored ${plain(shortPathOf(home, path))}`);
  for (const link of links) print(`  ${plain(shortPathOf(home, link))} links to it again.`);
  if (locked) {
    const { version } = entryOf(readLock(locked.file), locked.name) ?? locked.entry;
    const others = version === locked.entry.version ? '' : ', which other agents have';
    say(`${shortPathOf(home, locked.file)} lists ${locked.name} v${version}${others}.`);
  }
  for (const copy of kept) {
    const place = copy.path === path ? 'there' : `at ${shortPathOf(home, copy.path)}`;
    say(`What was ${place} is kept as ${copy.id}.`);
  }
  if (reason === 'recalled') {
    say('This version was recalled. The next "update" or "sync" takes it away again.');
  }
  const { by, name, version } = readReceipt(home, path) ?? {};
  if (!locked && reason === 'removed' && by === 'command') {
    say(
      `The lock file does not list it. To keep it through "sync": skilldesk install ${name ?? ''}@${version ?? 1}`,
    );
  }
}
