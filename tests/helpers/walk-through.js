import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeTree } from './disk.js';
import { projectFolder } from './folders.js';

const STEP =
  /<!-- (?<action>.+?) -->|`(?<path>[^`\n]+)`:\n\n```markdown\n(?<content>[^]*?)```|```console\n(?<session>[^]*?)```/g;

/**
 * Does what a page in docs/start says, and compares what each command prints with what the page shows.
 * - A `markdown` block after a path is a file to save.
 * - In a `console` block, `$` starts a command, and `…` stands for any text.
 * - A comment names one of `actions`, which stands in for clicks. It may return the machine to go on with.
 *
 * `values` replace the page's placeholders, and `confirm` is given the code that `login` shows.
 */
export async function followPage(name, { machine, actions, values = {}, confirm }) {
  const page = Object.entries(values).reduce(
    (text, [placeholder, value]) =>
      text.replace(new RegExp(`(?<!_)${escape(placeholder)}`, 'g'), () => value),
    readFileSync(join(projectFolder, 'docs/start', name), 'utf8'),
  );
  // The only address that npm is given is the registry's own.
  const exports = ['export npm_config_offline=false', 'exec 2>&1'];
  const done = [];

  async function run(command, shown) {
    if (command.startsWith('export ')) return void exports.push(command);
    const started = machine.paste([...exports, command].join('\n'));
    if (command.startsWith('skilldesk login')) {
      await confirm((await started.prints(/Your code is (\S+)\n/))[1]);
    }
    const { code, stdout } = await started.ended;
    const printed = stdout.replace(/^npm warn .*\n/gm, '').trim();
    expect.soft(printed, command).toMatch(patternOf(shown));
    expect.soft(code, command).toBe(/\brejected\b/.test(shown) ? 1 : 0);
  }

  for (const { groups } of page.matchAll(STEP)) {
    const { action, path, content, session } = groups;
    if (action) {
      machine = (await actions[action]()) ?? machine;
      done.push(action);
    } else if (path) {
      const folder = path.startsWith('~/') ? machine.home : machine.folder;
      writeTree(folder, { [path.replace('~/', '')]: content });
    } else {
      for (const part of session.split(/^\$ /m).slice(1)) {
        const [command, ...shown] = part.trim().split('\n');
        await run(command, shown.join('\n'));
      }
    }
  }
  expect(done).toEqual(Object.keys(actions));
}

const escape = (text) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
const patternOf = (shown) => new RegExp(`^${shown.split('…').map(escape).join('[^]*?')}$`);
