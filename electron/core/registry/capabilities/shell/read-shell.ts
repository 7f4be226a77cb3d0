import type { Reading } from '../effects.ts';
import { parse, type SyntaxNode } from '../parser.ts';
import { prints } from '../flows/script-channels.ts';
import { Functions } from './functions.ts';
import { bridgeGaps } from './grammar-gaps.ts';
import { Recorder } from './recorder.ts';
import type { Script } from './script.ts';
import { runFunction } from './simple-command.ts';
import { runStatement } from './statements.ts';
import { syntaxFault } from './syntax-errors.ts';
import { Sourcing } from './sourcing.ts';
import { Variables } from './variables.ts';

/** A script has a few, and each costs a parse. */
const MAX_TRAPS = 20;

export async function readShell(source: string): Promise<Reading> {
  const text = `${source.replaceAll('\r\n', '\n')}\n`;
  const syntax = await parse('bash', bridgeGaps(text));
  const { root } = syntax;
  const script: Script = {
    recorder: new Recorder(),
    sourcing: new Sourcing(),
    variables: new Variables(),
    functions: new Functions(text.length),
    args: undefined,
    traps: [],
    run: (node, input) => runStatement(script, node, input),
  };
  defineFunctions(script, root);
  script.recorder.add(1, prints(script.run(root)));
  script.functions.walkRest((definition, argument) => runFunction(script, definition, [argument]));
  await runTraps(script);

  const links = script.sourcing.links(script.variables, script.functions.outputs());
  return { effects: script.recorder.effects, links, ...syntaxFault(text, syntax) };
}

function defineFunctions(script: Script, node: SyntaxNode): void {
  const name = node.type === 'function_definition' && node.childForFieldName('name')?.text;
  if (name) script.functions.define(name, node);
  for (const child of node.children) defineFunctions(script, child);
}

async function runTraps(script: Script): Promise<void> {
  const traps = [...new Map(script.traps.map((trap) => [trap.text, trap])).values()];
  for (const { text, line } of traps.slice(0, MAX_TRAPS)) {
    const { root } = await parse('bash', `${'\n'.repeat(line - 1)}${text}\n`);
    script.run(root);
  }
  const skipped = traps[MAX_TRAPS];
  if (skipped) {
    script.recorder.add(skipped.line, [{ kind: 'unread', reason: 'too-large', language: 'shell' }]);
  }
}
