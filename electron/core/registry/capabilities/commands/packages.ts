import type { Action } from '../effects.ts';
import { known, unknown, type Value } from '../values.ts';
import { argumentParser } from './arguments.ts';
import { namesIn, type Call, type Meaning, type Meanings, type Outcome } from './meaning.ts';
import {
  atSpec,
  imageSpec,
  installs,
  pythonSpec,
  systemSpec,
  UNNAMED,
  type SpecReader,
} from './package-names.ts';

interface Manager {
  /** The subcommands that install, separated by commas. */
  verbs: string;
  spec: SpecReader;
  /** The options that take a value. */
  valued?: string;
  /** The options that give the version apart from the name. */
  version?: string;
}

const REGISTRIES = '-i --index-url --extra-index-url --index --registry';

function installer({ verbs, spec, valued = '', version = '' }: Manager): Meaning {
  const parse = argumentParser(`${valued} ${version}`);
  const phrases = verbs.split(',').map(namesIn);
  return ({ args }) => {
    const options = parse(args);
    const { operands } = options;
    if (operands[0]?.text === 'publish' && !options.has('--dry-run')) {
      return { actions: [{ kind: 'network', url: unknown(), data: unknown() }] };
    }
    const verb = phrases.find((words) => words.every((word, at) => operands[at]?.text === word));
    if (!verb || options.has('--help')) return {};
    const specs = [...operands.slice(verb.length), ...options.all('--id')].filter(
      ({ text }) => !/^\d?>/.test(text),
    );
    const hasVersion = options.all(version).some(({ text }) => /^=?v?\d[\w.-]*$/.test(text));
    const actions = installs(specs, (one) => ({
      ...spec(one),
      ...(hasVersion && { pinned: true }),
    }));
    if (specs.length === 0 || options.all('-r --requirement').length > 0) {
      const pinned =
        verb[0] === 'ci' ||
        options.has('--frozen-lockfile --immutable --locked --frozen --require-hashes');
      actions.push({ kind: 'install', ...UNNAMED, pinned });
    }
    const registries = options.all(REGISTRIES).filter(({ text }) => text.includes('://'));
    return {
      actions: [...actions, ...registries.map((url): Action => ({ kind: 'network', url }))],
    };
  };
}

const PIP_OPTIONS = `${REGISTRIES} -r --requirement -c --constraint -f --find-links -t --target
  --prefix --root -p --python --cache-dir --trusted-host --timeout --retries --only-binary
  --no-binary --platform --python-version -d --dest --group -G --extra --optional --upgrade-strategy
  --directory --project --package --with --progress-bar`;
const python = (verbs: string) => installer({ verbs, spec: pythonSpec, valued: PIP_OPTIONS });
const node = installer({
  verbs: 'install, i, add, ci, global add, update, upgrade',
  spec: atSpec,
  valued: '--prefix --registry -C --dir --cwd --filter -F --workspace --cache --loglevel --omit',
});

/** Fetches a package and runs it, as `npx` does. `from` names the package if the program does not. */
function runner(spec: SpecReader, from: string, valued: string) {
  const parse = argumentParser(`${from} ${valued}`, { stopsAtOperand: true });
  return (args: Value[]): Outcome => {
    const options = parse(args);
    const [first, ...rest] = options.operands;
    const named = options.all(from);
    const specs = [...(named.length > 0 || !first ? named : [first]), ...options.all('--with')];
    const actions = options.has('--no-install --no') ? [] : installs(specs, spec);
    return { actions, actsAs: first && [named.length > 0 ? first : spec(first).name, ...rest] };
  };
}

const npx = runner(atSpec, '-p --package', '--registry --cache');
const uvx = runner(pythonSpec, '--from --spec', PIP_OPTIONS);
const parseRun = argumentParser(`${PIP_OPTIONS} --env-file --with-requirements -n --name`, {
  stopsAtOperand: true,
});

/** `uv run` and its kin, which start a program or a script in the project's environment. */
function run(args: Value[]): Outcome {
  const options = parseRun(args);
  const { operands } = options;
  const isScript = /\.py$|^-$/.test(operands[0]?.text ?? '');
  return {
    actions: installs(options.all('--with'), pythonSpec),
    ...(isScript ? { actsAs: [known('python'), ...operands] } : { starts: operands }),
  };
}

/** `npm create vite` runs the package `create-vite`. */
function create(args: Value[]): Outcome {
  const name = args.find(({ text }) => !text.startsWith('-'))?.text;
  const spec = name?.replace(/^(@[^/@]+\/?)?/, (scope) =>
    /^@.*[^/]$/.test(scope) ? `${scope}/create` : `${scope}create-`,
  );
  return spec ? { actions: installs([known(spec)], atSpec) } : {};
}

const parseDocker = argumentParser(
  `-e --env --env-file -v --volume --mount -p --publish --name -w --workdir -u --user --network
  --net --platform --entrypoint --gpus -m --memory --cpus --restart -l --label --add-host --cap-add
  --cap-drop --shm-size --ipc --ulimit --device --security-opt --tmpfs -h --hostname --runtime`,
  { stopsAtOperand: true },
);

function image(args: Value[]): Outcome {
  const options = parseDocker(args);
  const passed = options.all('-e --env').filter(({ text }) => /^\w+$/.test(text));
  return {
    actions: [
      ...installs(options.operands.slice(0, 1), imageSpec),
      ...passed.map((name): Action => ({ kind: 'environment', name })),
    ],
  };
}

function pushImage(args: Value[]): Outcome {
  const name = parseDocker(args).operands[0];
  const url = name && /^[^/]+\.[^/]+\//.test(name.text) ? name : unknown();
  return { actions: [{ kind: 'network', url, data: unknown() }] };
}

function bySubcommand(table: Record<string, (args: Value[]) => Outcome>, otherwise?: Meaning) {
  const subcommands = new Map(Object.entries(table));
  return (call: Call): Outcome =>
    subcommands.get(call.args[0]?.text ?? '')?.(call.args.slice(1)) ?? otherwise?.(call) ?? {};
}

const uvTool = bySubcommand({ run: uvx }, python('install'));

export const PACKAGE_MANAGERS: Meanings = {
  pip: python('install, download'),
  uv: bySubcommand(
    { run, tool: (args) => uvTool({ program: 'uv', args }) },
    python('pip install, pip sync, add, sync'),
  ),
  uvx: ({ args }) => uvx(args),
  pipx: bySubcommand({ run: uvx }, python('install')),
  'poetry pdm pipenv': bySubcommand({ run }, python('add, install, sync')),
  'conda mamba micromamba': bySubcommand(
    { run },
    installer({ verbs: 'install, create', spec: systemSpec, valued: '-c --channel -n --name -p' }),
  ),
  'npx bunx pnpx': ({ args }) => npx(args),
  npm: bySubcommand({ exec: npx, x: npx, create, init: create }, node),
  'pnpm yarn bun': bySubcommand({ dlx: npx, x: npx, create, exec: (starts) => ({ starts }) }, node),
  'apt apt-get aptitude dnf yum zypper apk port snap': installer({
    verbs: 'install, add',
    spec: systemSpec,
    valued: '-o -t --virtual --repository',
  }),
  pacman: ({ args: [operation, ...rest] }) => {
    const names = rest.filter(({ text }) => !text.startsWith('-'));
    return /^-S[yu]*$/.test(operation?.text ?? '') ? { actions: installs(names, systemSpec) } : {};
  },
  brew: installer({
    verbs: 'install, reinstall, upgrade',
    spec: (name) => ({ name, pinned: false }),
  }),
  'winget choco scoop gem': installer({
    verbs: 'install',
    spec: atSpec,
    valued: '--id --source -s --scope',
    version: '--version -v',
  }),
  cargo: installer({
    verbs: 'install, add, binstall',
    spec: atSpec,
    valued: '--features -F --path --git --root --branch --tag --rev --target',
    version: '--version --vers',
  }),
  go: installer({ verbs: 'install, get, mod download', spec: atSpec }),
  dotnet: installer({
    verbs: 'add package, package add, tool install, tool update, restore',
    spec: atSpec,
    valued: '--source -s --tool-path --project --verbosity -v',
    version: '--version',
  }),
  'composer bundle': installer({ verbs: 'require, install, add', spec: atSpec }),
  'ansible-galaxy': installer({
    verbs: 'install, collection install, role install',
    spec: atSpec,
    valued: '-r -p',
  }),
  'nvm rustup pyenv asdf mise ollama': installer({ verbs: 'install, pull', spec: atSpec }),
  playwright: ({ args }) =>
    args[0]?.text === 'install'
      ? installer({ verbs: 'install', spec: atSpec })({ program: 'playwright', args })
      : {},
  'docker podman': bySubcommand({ run: image, pull: image, push: pushImage }),
};
