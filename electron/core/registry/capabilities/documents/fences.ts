import { isKnownProgram } from '../commands/describe-command.ts';
import { byName } from '../commands/meaning.ts';
import type { Effect } from '../effects.ts';
import { known } from '../values.ts';
import { carryVariables, commandsOf, withoutPlaceholders } from './examples.ts';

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
  'python python3 py': 'python',
  'javascript js jsx mjs cjs node': 'javascript',
  'typescript ts mts': 'typescript',
  tsx: 'tsx',
});

export function readFences(fences: Block[]): Effect[] {
  const carry = carryVariables();
  return fences.flatMap(({ info, text, line }): Effect | [] => {
    const language = languageOfFence(info, text);
    if (!language) return [];
    let code = language.endsWith('-example') ? withoutPlaceholders(commandsOf(text)) : text;
    if (language === 'shell-example') code = carry(code);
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

/** A fence that names no language is shell if it begins with a command. */
function languageOfFence(info: string, text: string): string | undefined {
  const name = /^[\s{.]*([\w!-]*)/.exec(info)?.[1]?.toLowerCase() ?? '';
  if (!/^(?:|text|txt|plaintext)$/.test(name)) return LANGUAGES.get(name);
  const first = text.split('\n').find((line) => /^\s*[^\s#]/.test(line)) ?? '';
  const [, prompt, program = ''] = /^\s*(\$ )?([a-z][\w.-]*) +[^\s=:|(→]/.exec(first) ?? [];
  return prompt || isKnownProgram(program) ? 'shell-example' : undefined;
}
