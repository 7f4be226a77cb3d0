import { isClientVariable } from '#shared/mcp/servers/client-variables.ts';
import type { Target } from '#shared/mcp/servers/schemas.ts';
import type { Script } from '#shared/mcp/servers/scripts.ts';
import { mapTexts } from '#shared/mcp/servers/target.ts';
import type { AsImported } from '../servers/tables.ts';
import { slotFor, withoutSlots } from './defaults.ts';

/** `${V}`, `${V:-default}`, `${env:V}` and `${input:id}`; and Gemini CLI's `$V`, as a word of its own. */
const VARIABLE =
  /\$\{(env:|input:)?([\w.-]+?)(?::-([^{}]*))?\}|(?<![\w$])\$([A-Z_][A-Z\d_]+)(?![^\s/:&"'])/g;

/** Finds the variables that someone must supply, and writes each as `${NAME}`, or as a slot if it has a default. All other text stays as it is. */
export function readVariables(written: Target, ownEnv: Record<string, string> = {}) {
  const [variables, defaults] = [new Set<string>(), new Map<string, string>()];
  const target = mapTexts(written, (text, script) =>
    text.replace(
      VARIABLE,
      (whole, prefix?: string, braced?: string, fallback?: string, bare?: string) => {
        const given = braced ?? bare ?? '';
        const name = prefix === 'input:' && isClientVariable(given) ? `${given}-input` : given;
        if (isClientVariable(name) || belongsTo(script, text, whole)) return whole;
        // `${1}` is a shell's argument or a pattern's group.
        if (!prefix && /^\d+$/.test(name)) return whole;
        // The program, such as mcp-remote, fills in a variable that its own entry sets.
        if (!prefix && Object.hasOwn(ownEnv, name) && !ownEnv[name]?.includes(whole)) return whole;
        const slot = fallback === undefined ? name : slotFor(name, defaults.size);
        if (fallback === undefined) variables.add(name);
        else defaults.set(slot, fallback);
        return `\${${slot}}`;
      },
    ),
  );
  return { target, variables: [...variables], defaults: Object.fromEntries(defaults) };
}

/** In a script, only a spelling that the script's own language lacks is a client's. */
function belongsTo(script: Script | undefined, text: string, variable: string): boolean {
  if (!script || variable.startsWith('${input:')) return false;
  if (script === 'cmd') return !variable.startsWith('${') && /\s/.test(text);
  return script === 'powershell' || !variable.startsWith('${env:');
}

/** Finds the headers and environment values that are one variable each, after any "Bearer". */
export function variableNamesIn(target: Target, variables: string[]): AsImported['variables'] {
  const namesIn = (values: Record<string, string>, form: RegExp) =>
    Object.fromEntries(
      Object.entries(values).flatMap(([key, value]) => {
        const name = form.exec(withoutSlots(value))?.[1] ?? '';
        return variables.includes(form.exec(value)?.[1] ?? '') ? [[key, name]] : [];
      }),
    );
  return {
    headers: namesIn(target.headers, /^(?:(?:Bearer|Basic|Token) +)?\$\{([^{}]+)\}$/i),
    env: namesIn(target.env, /^\$\{([^{}]+)\}$/),
  };
}
