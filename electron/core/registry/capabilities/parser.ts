import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type { Parser, Tree } from 'web-tree-sitter';

export type Grammar = 'bash' | 'powershell' | 'python' | 'javascript' | 'typescript' | 'tsx';

/** Walkers recurse, so this bounds their stack. */
const MAX_DEPTH = 400;
/** About 1 MB of usual code. Long strings and comments cost next to nothing. */
const MAX_NODES = 300_000;
/** The parser reports progress every hundred steps. Recovering from errors can take many more. */
const progressLimit = (text: string) => 1000 + Math.min(text.length, 2 * MAX_NODES) / 16;

/** The code is too long, nests too deeply, or is too tangled to parse in linear time. */
export class TooComplexError extends Error {}

/** A plain copy of a tree-sitter node, which is quicker to walk and needs no freeing. */
export class SyntaxNode {
  /** With punctuation and keywords, and without comments. */
  readonly children: SyntaxNode[] = [];
  readonly type: string;
  readonly isNamed: boolean;
  /** Its role in its parent. */
  readonly field: string | null;
  readonly startIndex: number;
  readonly endIndex: number;
  /** From 1. */
  readonly line: number;
  readonly #source: string;

  constructor(source: string, facts: NodeFacts) {
    this.#source = source;
    this.type = facts.type;
    this.isNamed = facts.isNamed;
    this.field = facts.field;
    this.startIndex = facts.startIndex;
    this.endIndex = facts.endIndex;
    this.line = facts.line;
  }

  get text(): string {
    return this.#source.slice(this.startIndex, this.endIndex);
  }

  get namedChildren(): SyntaxNode[] {
    return this.children.filter((child) => child.isNamed);
  }

  childForFieldName(field: string): SyntaxNode | undefined {
    return this.children.find((child) => child.field === field);
  }

  childrenForFieldName(field: string): SyntaxNode[] {
    return this.children.filter((child) => child.field === field);
  }
}

type NodeFacts = Pick<
  SyntaxNode,
  'type' | 'isNamed' | 'field' | 'startIndex' | 'endIndex' | 'line'
>;

/** The kinds of node that a grammar has, by their numbers. */
type Kinds = Pick<SyntaxNode, 'type' | 'isNamed'>[];

export interface Syntax {
  root: SyntaxNode;
  /** The `ERROR` nodes, and the tokens that the parser had to make up, in order. */
  errors: SyntaxNode[];
}

/** Throws a `TooComplexError`, which `readFacts` reports as unread. */
export async function parse(grammar: Grammar, text: string): Promise<Syntax> {
  const { parser, kinds } = await parserFor(grammar);
  let progress = 0;
  const tree = parser.parse(text, null, {
    progressCallback: () => ++progress > progressLimit(text),
  });
  if (!tree) {
    parser.reset();
    throw new TooComplexError();
  }
  try {
    if (tree.rootNode.descendantCount > MAX_NODES) throw new TooComplexError();
    return copyTree(tree, text, kinds);
  } finally {
    tree.delete();
  }
}

/** Each question to the cursor is a call into WebAssembly, so a kind of node is asked about once. */
function copyTree(tree: Tree, text: string, kinds: Kinds): Syntax {
  const [cursor, { hasError }] = [tree.walk(), tree.rootNode];
  const errors: SyntaxNode[] = [];
  let [line, nextBreak] = [1, text.indexOf('\n')];
  function copy(): SyntaxNode {
    const { nodeTypeId, currentFieldName: field, startIndex, endIndex } = cursor;
    const { type, isNamed } = (kinds[nodeTypeId] ??= {
      type: cursor.nodeType,
      isNamed: cursor.nodeIsNamed,
    });
    for (; nextBreak >= 0 && nextBreak < startIndex; line++) {
      nextBreak = text.indexOf('\n', nextBreak + 1);
    }
    const node = new SyntaxNode(text, { type, isNamed, field, startIndex, endIndex, line });
    if (hasError && (type === 'ERROR' || cursor.nodeIsMissing)) errors.push(node);
    return node;
  }

  try {
    const root = copy();
    const ancestors: SyntaxNode[] = [];
    for (let node = root; ;) {
      if (node.isNamed && cursor.gotoFirstChild()) {
        if (ancestors.push(node) > MAX_DEPTH) throw new TooComplexError();
      } else {
        while (!cursor.gotoNextSibling()) {
          if (!cursor.gotoParent()) return { root, errors };
          ancestors.pop();
        }
      }
      node = copy();
      if (node.type !== 'comment') ancestors.at(-1)?.children.push(node);
    }
  } finally {
    cursor.delete();
  }
}

/** A compiled grammar belongs to its thread, whichever data folder asks for it. */
const parsers = new Map<Grammar, ReturnType<typeof loadParser>>();
let runtime: ReturnType<typeof startRuntime> | undefined;

function parserFor(grammar: Grammar) {
  const parser = parsers.get(grammar) ?? loadParser(grammar);
  parsers.set(grammar, parser);
  return parser;
}

async function loadParser(grammar: Grammar): Promise<{ parser: Parser; kinds: Kinds }> {
  const { Language, Parser } = await (runtime ??= startRuntime());
  const file = wasmFile(`@vscode/tree-sitter-wasm/wasm/tree-sitter-${grammar}.wasm`);
  const language = Language.loadSync(compileBaseline(file));
  return { parser: new Parser().setLanguage(language), kinds: [] };
}

/** Node's types leave this global out. */
declare const WebAssembly: { Module: new (bytes: Uint8Array) => WebAssembly.Module };

/** With these on, V8 compiles a function when it is first called, and again once it is hot. */
const TIERING_FLAGS = ['wasm-lazy-compilation', 'wasm-dynamic-tiering', 'wasm-tier-up'];

/**
 * A grammar's lexer is one huge function. Optimising it takes V8 a second of processor time, and
 * parsing is no quicker afterwards. The flags are put back at once, since they belong to the whole
 * process, and no cached JavaScript loads while they differ.
 */
function compileBaseline(file: string): WebAssembly.Module {
  const bytes = readFileSync(file);
  setFlagsFromString(TIERING_FLAGS.map((flag) => `--no-${flag}`).join(' '));
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    setFlagsFromString(TIERING_FLAGS.map((flag) => `--${flag}`).join(' '));
  }
}

async function startRuntime() {
  const { Language, Parser } = await import('web-tree-sitter');
  await Parser.init({ locateFile: () => wasmFile('web-tree-sitter/web-tree-sitter.wasm') });
  return { Language, Parser };
}

/** A bundle has its packages' files beside it, where `build/grammars.ts` puts them. */
function wasmFile(specifier: string): string {
  const here = fileURLToPath(import.meta.url);
  return here.endsWith('.ts')
    ? createRequire(here).resolve(specifier)
    : join(here, '..', basename(specifier));
}
