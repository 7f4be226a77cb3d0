import { isKnownProgram } from '../commands/describe-command.ts';
import { byName, setOf } from '../commands/meaning.ts';
import type { Effect } from '../effects.ts';
import { known } from '../values.ts';
import { carryVariables, commandsOf, pythonTyped, withoutPlaceholders } from './examples.ts';

/** A fence's content or a paragraph, with the line on which its text begins. */
export interface Block {
  isFence: boolean;
  info: string;
  text: string;
  line: number;
}

const LANGUAGES = byName({
  'sh bash zsh ksh shell console terminal shell-session shellscript azurecli': 'shell-example',
  'powershell pwsh ps1 ps posh': 'powershell-example',
  'python python3 py py3 pycon ipython': 'python',
  'javascript js jsx mjs cjs node nodejs': 'javascript',
  'typescript ts mts cts': 'typescript',
  tsx: 'tsx',
});

/** Programming languages that no reader takes. Data, markup and queries start nothing by themselves. */
const UNREAD_LANGUAGES =
  setOf(`applescript bat batch c c++ clojure cmd cpp cs csharp dart dockerfile
  elixir erlang fish fsharp go golang groovy haskell java julia kotlin kt lua makefile matlab nu
  objc objective-c ocaml perl php r rb rs ruby rust scala swift tcl vb vba vbnet vbs vbscript zig`);

/** How a fence that names no language begins if it holds a script. */
const OPENINGS: [first: RegExp, language: string][] = [
  [/^#!.*\bpython|^(?:>>> )?(?:import [\w., ]+$|from [\w.]+ import )/, 'python'],
  [/^#!.*\bnode|^import .* from ['"]|^(?:const|let|var) .*= (?:require\(|await )/, 'javascript'],
  [/^#!.*sh\b/, 'shell-example'],
  [/^(?:Invoke|Install|Remove)-[A-Z]\w+ /, 'powershell-example'],
];

export function readFences(fences: Block[]): Effect[] {
  const [carry, listed] = [carryVariables(), new Set<string>()];
  return fences.flatMap(({ info, text, line }): Effect | [] => {
    const name = /^[\s{.]*([\w!+-]*)/.exec(info)?.[1]?.toLowerCase() ?? '';
    if (UNREAD_LANGUAGES.has(name) && !listed.has(name)) {
      listed.add(name);
      return { kind: 'unread', reason: 'language', language: name, line, inDocument: true };
    }
    const language = /^(?:|text|txt|plaintext)$/.test(name)
      ? guessLanguage(text)
      : LANGUAGES.get(name);
    if (!language) return [];
    let code = language.endsWith('-example') ? withoutPlaceholders(commandsOf(text)) : text;
    if (language === 'shell-example') code = carry(code);
    if (language === 'python') code = pythonTyped(code);
    return {
      kind: 'code',
      language,
      source: known(code),
      keepsLines: true,
      line,
      inDocument: true,
    };
  });
}

/** A fence that names no language is code if it begins as a script does, or with a command. */
function guessLanguage(text: string): string | undefined {
  const first = text.split('\n').find((line) => /^\s*[^\s#]|^#!/.test(line)) ?? '';
  const opening = OPENINGS.find(([pattern]) => pattern.test(first.slice(0, 200)));
  if (opening) return opening[1];
  const [, prompt, program = ''] = /^\s*(\$ )?([a-z][\w.-]*) +[^\s=:|(→]/.exec(first) ?? [];
  return prompt || isKnownProgram(program) ? 'shell-example' : undefined;
}
