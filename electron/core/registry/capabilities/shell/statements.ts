import type { SyntaxNode } from '../parser.ts';
import { concat, derivedFrom, known, unknown, type Value } from '../values.ts';
import { anyOf, flatten, only } from './choices.ts';
import { redirected, redirectsOf, strayArguments } from './redirections.ts';
import { inSubshell, type Script } from './script.ts';
import { assign, declare, runCommand } from './simple-command.ts';
import { GIVEN } from './sourcing.ts';
import { expand, expandWords } from './words.ts';

const NOTHING = known('');
const BRANCHING = /^(?:(?:if|case|while|c_style_for)_statement|(?:elif|else)_clause|case_item)$/;
const WORD = /(?:string|expansion|substitution|^concatenation|^word|^array)$/;

/**
 * Walks a statement, and returns what it prints. The grammar hangs a redirection on a whole list
 * or pipeline, so `redirects` are handed down to its last command.
 */
export function runStatement(
  script: Script,
  node: SyntaxNode,
  input?: Value,
  redirects: SyntaxNode[] = [],
): Value {
  const children = node.namedChildren;
  const runChild = (child: SyntaxNode, given?: Value) =>
    runStatement(script, child, given, child === children.at(-1) ? redirects : []);
  switch (node.type) {
    case 'redirected_statement':
      return runRedirected(script, node, input, redirects);
    case 'pipeline':
      return (
        children.reduce<Value | undefined>((piped, child) => runChild(child, piped), input) ??
        NOTHING
      );
    case 'negated_command':
    case 'list': {
      const outputs = children.map((child, index) =>
        index === 0
          ? runChild(child, input)
          : script.variables.inBranch(() => runChild(child, input)),
      );
      return either(outputs);
    }
    case 'command': {
      const all = [...redirectsOf(node), ...redirects];
      return redirected(script, all, input, (given) =>
        runCommand(script, node, strayArguments(all), given),
      );
    }
    default:
      return redirected(script, redirects, input, (given) => runCompound(script, node, given));
  }
}

/** What any of several branches prints. Unlike a variable's choices, nothing may be left out. */
function either(outputs: Value[]): Value {
  const printed = outputs.filter(({ text }) => text !== '');
  const texts = new Set(printed.map(({ text }) => text));
  return texts.size > 1 ? derivedFrom(concat(printed)) : flatten(printed.map((value) => [value]));
}

function runRedirected(
  script: Script,
  node: SyntaxNode,
  input: Value | undefined,
  outer: SyntaxNode[],
): Value {
  const [body, redirects] = [node.childForFieldName('body'), [...redirectsOf(node), ...outer]];
  let output = body
    ? runStatement(script, body, input, redirects)
    : redirected(script, redirects, input, () => NOTHING);
  for (const here of node.children.filter(({ type }) => type === 'heredoc_redirect')) {
    for (const next of here.children) {
      if (next.type === 'pipeline' && !next.field) output = runStatement(script, next, output);
      else if (next.field === 'right') runStatement(script, next);
    }
  }
  return output;
}

function runCompound(script: Script, node: SyntaxNode, input?: Value): Value {
  const { variables } = script;
  const runAll = (nodes = node.namedChildren) =>
    nodes.map((child) => runStatement(script, child, input));
  switch (node.type) {
    case 'function_definition':
    case 'unset_command':
      return NOTHING;
    case 'variable_assignment':
      assign(script, node);
      return NOTHING;
    case 'declaration_command':
      declare(script, node);
      return /^(?:export|declare)(?: -[px]+)?$/.test(node.text)
        ? unknown({ kind: 'variable', name: '*' })
        : NOTHING;
    case 'for_statement': {
      const values = node.childrenForFieldName('value');
      const words =
        values.length > 0 ? expandWords(script, values).flat() : (script.args ?? [GIVEN]);
      const choices = words.length > 0 ? anyOf(words.map((word) => [word])) : only(unknown());
      variables.replace(node.childForFieldName('variable')?.text ?? '', choices);
      return variables.inBranch(() => either(runAll(node.childrenForFieldName('body'))));
    }
    case 'binary_expression': {
      // `((COUNT = 0))`.
      const name = /^(\w+) ?[-+]?=(?![=~])/.exec(node.text.slice(0, 80))?.[1];
      if (name) variables.replace(name, only(unknown()));
      return inSequence(runAll());
    }
    case 'subshell':
      return inSubshell(script, () => concat(runAll()));
    default:
      if (BRANCHING.test(node.type)) return variables.inBranch(() => either(runAll()));
      if (!WORD.test(node.type)) return inSequence(runAll());
      expand(script, node);
      return NOTHING;
  }
}

function inSequence(outputs: Value[]): Value {
  const printed = outputs.filter(({ text }) => text !== '');
  return printed.length === 1 ? (printed[0] as Value) : concat(printed);
}
