import { extensionOf } from '#shared/platform/files/manifest.ts';
import {
  AGENT_CONFIGURATION_PATHS,
  readAgentConfiguration,
} from './documents/agent-configuration.ts';
import { asExample } from './documents/examples.ts';
import { readPackageJson, readPyproject, readRequirements } from './documents/manifests.ts';
import { PROMPT_PATHS, readMarkdown, readPrompt } from './documents/read-markdown.ts';
import type { Reader } from './effects.ts';
import { readJavaScript, readTypeScript } from './javascript/read-javascript.ts';
import { readPowerShell } from './powershell/read-powershell.ts';
import { readPython } from './python/read-python.ts';
import { readShell } from './shell/read-shell.ts';

interface Language {
  /** File extensions, and what a fence or a `code` effect may call it. */
  names: string[];
  /** The programs that a shebang may name. */
  interpreters?: RegExp;
  /** For files that are known by their whole path, such as manifests. */
  paths?: RegExp;
  read: Reader;
}

const LANGUAGES: Record<string, Language> = {
  python: {
    names: ['py', 'pyw', 'python3'],
    interpreters: /^(?:python[\d.]*|uv)$/,
    read: readPython,
  },
  javascript: {
    names: ['js', 'mjs', 'cjs', 'jsx', 'node'],
    interpreters: /^node$/,
    read: readJavaScript,
  },
  typescript: {
    names: ['ts', 'mts', 'cts', 'tsx'],
    interpreters: /^(?:deno|bun|tsx|ts-node)$/,
    read: readTypeScript,
  },
  shell: {
    names: ['sh', 'bash', 'zsh', 'ksh', 'command'],
    interpreters: /^(?:ba|da|[akz])?sh$/,
    read: readShell,
  },
  powershell: {
    names: ['ps1', 'psm1'],
    interpreters: /^(?:pwsh|powershell)$/,
    read: readPowerShell,
  },
  'shell-example': { names: [], read: asExample(readShell) },
  'powershell-example': { names: [], read: asExample(readPowerShell) },
  prompt: { names: [], paths: PROMPT_PATHS, read: readPrompt },
  markdown: { names: ['md', 'mdx', 'mdc'], read: readMarkdown },
  'agent-configuration': {
    names: [],
    paths: AGENT_CONFIGURATION_PATHS,
    read: readAgentConfiguration,
  },
  'package.json': { names: [], paths: /(?:^|\/)package\.json$/, read: readPackageJson },
  'pyproject.toml': { names: [], paths: /(?:^|\/)pyproject\.toml$/, read: readPyproject },
  'requirements.txt': {
    names: [],
    paths: /(?:^|\/)requirements[\w.-]{0,40}\.txt$/,
    read: readRequirements,
  },
};

const ENTRIES = Object.entries(LANGUAGES);
const SHEBANG =
  /^\ufeff?#![ \t]*(?:\S*\/)?(?:env[ \t]+(?:(?:-\S+|\w+=\S*|npx|bunx)[ \t]+)*)?([\w.-]+)/;

/** The language that a file is read as. Only the first line of `text` counts. */
export function languageOf({ path, text }: { path: string; text: string }): string | undefined {
  const program = SHEBANG.exec(text.slice(0, 200))?.[1];
  const byPath = ENTRIES.find(([, { paths }]) => paths?.test(path))?.[0];
  const byExtension = languageNamed(extensionOf(path));
  const byShebang = ENTRIES.find(([, { interpreters }]) => program && interpreters?.test(program));
  // Scripts in other languages are often named `.sh`, and their shebang is what runs them.
  return (
    byPath ?? (byExtension === 'shell' ? undefined : byExtension) ?? byShebang?.[0] ?? byExtension
  );
}

export function languageNamed(name: string): string | undefined {
  return ENTRIES.find(([language, { names }]) => language === name || names.includes(name))?.[0];
}

export function readerOf(language: string): Reader | undefined {
  return LANGUAGES[language]?.read;
}
