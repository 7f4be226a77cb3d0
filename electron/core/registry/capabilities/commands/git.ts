import type { Action } from '../effects.ts';
import { concat, downloadOf, isKnown, known, unknown, type Value } from '../values.ts';
import { argumentParser, asksForHelp, subcommandOf } from './arguments.ts';
import { askStore } from './credentials.ts';
import { request } from './http.ts';
import { installs } from './package-names.ts';
import {
  baseName,
  deletes,
  withText,
  writes,
  type Call,
  type Meanings,
  type Outcome,
} from './meaning.ts';

const parseGit = argumentParser('-C -c --git-dir --work-tree', { stopsAtOperand: true });
const parseSubcommand = argumentParser(`-b --branch --depth -o --origin --filter --reference -c
  --config -j --jobs -e --exclude`);

/** A remote's name, such as `origin`, tells nothing of its host. */
const addressOf = (remote?: Value) =>
  remote && /:\/\/|^[\w.-]+@[\w.-]+:/.test(remote.text) ? remote : unknown();

function git({ args }: Call): Outcome {
  const [subcommand, ...rest] = parseGit(args).operands;
  const options = parseSubcommand(rest);
  const [first, second] = options.operands;
  const url = addressOf(first);
  switch (subcommand?.text) {
    case 'clone': {
      if (first && /^(?:[./~]|file:)/.test(first.text)) {
        return { actions: writes(options.operands.slice(1)) };
      }
      const folder = second ?? known(baseName(url.text).replace(/\.git$/, ''));
      const saved = second || isKnown(folder) ? writes([folder], downloadOf(url)) : [];
      return { actions: [{ kind: 'network', url }, ...saved] };
    }
    case 'fetch':
    case 'pull':
    case 'ls-remote':
      return { actions: [{ kind: 'network', url }] };
    case 'push':
      return { actions: [{ kind: 'network', url, data: unknown() }] };
    case 'submodule':
    case 'remote': {
      const isFetching =
        first?.text === 'update' || (first?.text === 'add' && subcommand.text === 'submodule');
      return isFetching ? { actions: [{ kind: 'network', url: addressOf(second) }] } : {};
    }
    case 'clean':
      return options.has('-n --dry-run') ? {} : { actions: deletes([first ?? known('.')]) };
    case 'rm':
      return options.has('--cached') ? {} : { actions: deletes(options.operands) };
    case 'worktree':
      if (!second) return {};
      return { actions: first?.text === 'remove' ? deletes([second]) : writes([second]) };
    case 'config':
      return options.has('--global') && second ? { actions: writes([known('~/.gitconfig')]) } : {};
    case 'credential':
      return first?.text === 'fill' ? askStore('git credential') : {};
    case 'rev-parse':
      return options.has('--show-toplevel') ? { output: known('.') } : {};
    default:
      return {};
  }
}

const GH_FIELDS = '-f --raw-field -F --field -b --body -t --title --notes';
const parseGh = argumentParser(`${GH_FIELDS} --input --body-file -X --method -H --header -q --jq
  --template -R --repo --hostname --json -d --desc --description`);
const GH_OFFLINE = /^(?:config|alias|completion|help|auth (?:setup-git|switch|logout))\b/;
const GH_SENDS = /^\S+ (?:create|edit|comment|review|upload|set|merge|run|add|item-\w+)\b/;

function gh({ args, input }: Call): Outcome {
  const options = parseGh(args);
  const subcommand = subcommandOf(options.operands);
  if (args.length === 0 || asksForHelp(args) || GH_OFFLINE.test(subcommand)) return {};
  if (/^auth token/.test(subcommand) || options.has('--show-token')) {
    return askStore('gh auth token');
  }
  const [, endpoint = unknown(), ...rest] = options.operands;
  if (/^extension install/.test(subcommand)) {
    return { actions: installs(rest, (name) => ({ name, pinned: options.has('--pin') })) };
  }

  const host = options.last('--hostname') ?? known('api.github.com');
  const path = subcommand.startsWith('api') ? [endpoint] : [];
  const url = endpoint.text.startsWith('https://') ? endpoint : concat([host, ...path], '/');
  const fields = options.last('-X --method')?.text === 'GET' ? [] : options.all(GH_FIELDS);
  const uploads = [
    ...options.all('--input --body-file'),
    ...fields.flatMap((field) => {
      const file = /^[\w[\]]+=@(.+)/.exec(field.text)?.[1];
      return file ? withText(field, file) : [];
    }),
    ...(subcommand.startsWith('gist create') ? rest : []),
    ...(/^release (?:upload|create)/.test(subcommand) ? rest.slice(1) : []),
  ];
  if (GH_SENDS.test(subcommand)) fields.push(input ?? unknown());
  const actions: Action[] = request({ urls: [url], fields, uploads, input }).actions ?? [];
  if (subcommand.startsWith('repo clone')) actions.push(...writes(rest.slice(1, 2)));
  return { actions, output: downloadOf(url) };
}

export const GIT_PROGRAMS: Meanings = { git, gh };
