import { unknown } from '../values.ts';
import { parseFlags, subcommandOf } from './arguments.ts';
import type { Meaning, Meanings, Outcome } from './meaning.ts';

export const askStore = (store: string): Outcome => ({
  actions: [{ kind: 'credentials', store }],
  output: unknown({ kind: 'credential', name: store }),
});

const store =
  (name: string, reading: RegExp): Meaning =>
  ({ args }) =>
    reading.test(subcommandOf(parseFlags(args).operands)) ? askStore(name) : {};

export const CREDENTIAL_PROGRAMS: Meanings = {
  security: store('keychain', /^(?:find-(?:generic|internet)-password|dump-keychain|export)/),
  'secret-tool': store('keychain', /^(?:lookup|search)/),
  keyring: store('keychain', /^get/),
  op: store('1Password', /^(?:read|inject|run|(?:item|document) get)/),
  bw: store('Bitwarden', /^(?:get|list|export)/),
  'pass gopass': store('pass', /^(?:show|\S+\/)/),
  vault: store('Vault', /^(?:read|kv get)/),
  gpg: ({ args }) =>
    args.some(({ text }) => text.startsWith('--export-secret')) ? askStore('~/.gnupg') : {},
  printenv: ({ args }) => {
    const names = parseFlags(args).operands;
    const wanted = names.length > 0 ? names.map(({ text }) => text) : ['*'];
    return {
      actions: names.map((name) => ({ kind: 'environment', name })),
      output: unknown(...wanted.slice(0, 20).map((name) => ({ kind: 'variable' as const, name }))),
    };
  },
};
