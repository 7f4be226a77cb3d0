/**
 * The interpreter of an argument that is a script. `$` and `%` in the script belong to it, and not
 * to an MCP client.
 */
export type Script = 'shell' | 'powershell' | 'cmd' | 'code';

interface Interpreter {
  script: Script;
  program: RegExp;
  /** The flag after which the script comes. */
  flag: RegExp;
  /** Whether all later arguments are part of the script, and not only the next one. */
  takesRest?: boolean;
}

const INTERPRETERS: Interpreter[] = [
  {
    script: 'shell',
    program: /^(?:(?:ba|da|a|z|k|mk|c|tc|fi)?sh|nu|su)$/,
    flag: /^(?:-[a-z]*c[a-z]*|--command)$/,
  },
  { script: 'shell', program: /^npx$/, flag: /^(?:-c|--call)$/ },
  { script: 'shell', program: /^nix-shell$/, flag: /^--(?:run|command)$/ },
  {
    script: 'powershell',
    program: /^(?:pwsh|powershell)$/,
    flag: /^[-/]c(?:om\w*)?$/i,
    takesRest: true,
  },
  { script: 'cmd', program: /^cmd$/, flag: /^\/[ck]$/i, takesRest: true },
  { script: 'code', program: /^(?:node|bun|deno)$/, flag: /^(?:-p?e|-p|--eval|--print|eval)$/ },
  { script: 'code', program: /^(?:python[\d.]*|py)$/, flag: /^-[A-Za-z]*c$/ },
  { script: 'code', program: /^(?:ruby|perl|php)$/, flag: /^-[er]$/ },
];

/** An interpreter's options that take a value. Any other word is a program, whose own flags follow. */
const TAKES_VALUE = /^(?:[-+][a-z]*o|-[prWX]|--(?:rcfile|package|require|import|input-type)|su)$/;

/** These programs hand a command line to a shell on another system, with no flag before it. */
const REMOTE_SHELLS = /^(?:ssh|wsl)$/;

/**
 * Says, for each word of a command, the script that it is part of. The shell may come late, as
 * after `docker run`.
 */
export function scriptsIn(words: string[]): (Script | undefined)[] {
  let interpreter: Interpreter | undefined;
  let [isNext, isRemote] = [false, false];
  let rest: Script | undefined;

  return words.map((word, index) => {
    // A whole command line that was given as the command.
    if (index === 0 && / (?:&&|\|\||[|<>]) |; |\$\(/.test(word)) return 'shell';
    if (isNext && !/^-\S*$/.test(word)) {
      isNext = false;
      return interpreter?.script;
    }
    if (interpreter?.flag.test(word)) {
      if (interpreter.takesRest) rest = interpreter.script;
      else isNext = true;
      return undefined;
    }
    const program = (word.split(/[/\\]/).at(-1) ?? '').toLowerCase().replace(/\.(?:exe|cmd)$/, '');
    const named = INTERPRETERS.find((other) => other.program.test(program));
    const isOption = /^[-+]/.test(word) || TAKES_VALUE.test(words[index - 1] ?? '');
    interpreter = named ?? (isOption || interpreter?.takesRest ? interpreter : undefined);
    isRemote ||= REMOTE_SHELLS.test(program);
    if (named || !/\s/.test(word)) return rest;
    // Windows PowerShell takes a script with no flag too.
    if (interpreter?.script === 'powershell' && word.includes('$env:')) return 'powershell';
    return isRemote ? 'shell' : rest;
  });
}
