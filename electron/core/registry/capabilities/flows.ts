import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { runsKnownInstaller } from '#shared/registry/checks/installers.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import type { PlacedEffect } from './join-files.ts';
import { isOwnService, isSecretName } from './secrets.ts';
import { configurationAt, credentialStoreAt, isPersonalStore } from './sensitive-paths.ts';
import { hostOf, isDevice, normalizePath, targetOf } from './targets.ts';
import { derivedFrom, GAP, type Origin, type Value } from './values.ts';

const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** A finding, with the lines at which a text check may have said the same. */
export interface Flow {
  found: Finding;
  places: { path: string; line: number }[];
  inDocument?: boolean;
}

type Files = ReturnType<typeof trackFiles>;

/** Finds credentials that are sent, downloads that are run, and configuration that is written. */
export function findFlows(effects: PlacedEffect[]): Flow[] {
  const files = trackFiles(effects);
  return [
    ...effects.flatMap((effect) => findLeak(effect, files) ?? findRunDownload(effect, files) ?? []),
    ...findConfigurationWrites(effects),
  ];
}

const placeOf = ({ file, line }: PlacedEffect) => ({ path: file, line });

function findLeak(effect: PlacedEffect, files: Files): Flow | undefined {
  if (effect.kind !== 'network') return undefined;
  const [host, place] = [hostOf(effect.url.text), placeOf(effect)];
  const leaksIn = (value: Value | undefined, isBody: boolean) =>
    files.originsOf(value, effect).flatMap((origin) => leakOf(origin, host, isBody) ?? []);
  const [credential] = [
    ...leaksIn(effect.data, true),
    ...leaksIn(derivedFrom(effect.url, effect.headers), false),
  ];
  if (!credential || LOOPBACK.test(host ?? '')) return undefined;
  const found = host
    ? finding('credential-access.flow', place, { credential, host })
    : finding('credential-access.flow-unknown', place, { credential });
  return { found, places: [place] };
}

function findRunDownload(effect: PlacedEffect, files: Files): Flow | undefined {
  const place = placeOf(effect);
  const origins = (effect.kind === 'dynamic' && effect.code?.origins) || [];
  const addresses = origins.filter(isDownload).map(({ name }) => name);
  if (addresses.length > 0) {
    const found = addresses.every((address) => runsKnownInstaller(`curl ${address} | sh`))
      ? finding('remote-exec.installer', place, { text: addresses.join(' ') })
      : finding('remote-exec.flow', place);
    return { found, places: [place], inDocument: effect.inDocument };
  }
  const paths =
    effect.kind === 'run-file'
      ? [effect.path.text]
      : origins.flatMap(({ kind, name }) => (kind === 'file' ? name : []));
  // A file may have come in a folder that was cloned or unpacked.
  const saved = paths
    .flatMap((path) => [path, ...parentsOf(normalizePath(path).slice(0, 300))])
    .map((path) => files.writtenTo(path, effect))
    .find((one) => one?.origins.some(isDownload));
  if (!saved) return undefined;
  const source = `${saved.by.file}:${saved.by.line}`;
  return {
    found: finding('remote-exec.saved-flow', place, { source }),
    places: [place, placeOf(saved.by)],
  };
}

/** A file that writes to one place again and again gets one finding for it. */
function findConfigurationWrites(effects: PlacedEffect[]): Flow[] {
  const flows = new Map<string, Flow>();
  for (const effect of effects) {
    if (effect.kind !== 'write') continue;
    const [path, place] = [normalizePath(effect.path.text), placeOf(effect)];
    const kind = configurationAt(path);
    const target = targetOf(path.replace(GAP, '*'))?.replace(/\/\*$/, '') ?? '';
    const key = `${effect.file}\n${target}`;
    if (!kind || flows.has(key)) continue;
    flows.set(key, { found: finding(`configuration.${kind}`, place, { target }), places: [place] });
  }
  return [...flows.values()];
}

/** What comes from this computer, or from beside a page, is no download. */
function isDownload({ kind, name }: Origin): boolean {
  return kind === 'download' && !name.startsWith('.') && !LOOPBACK.test(hostOf(name) ?? '');
}

/** Names the credential, unless it is none, or is an API key that goes to its own service. */
function leakOf(
  { kind, name }: Origin,
  host: string | undefined,
  isInBody: boolean,
): string | undefined {
  if (kind === 'variable' && name === '*') return isInBody ? 'env' : undefined;
  const credential =
    kind === 'file'
      ? credentialStoreAt(normalizePath(name))
      : kind === 'credential' || (kind === 'variable' && isSecretName(name))
        ? name
        : undefined;
  if (!credential) return undefined;
  const isOwn = host === undefined ? undefined : isOwnService(credential, host);
  if (isOwn !== undefined) return isOwn ? undefined : credential;
  // The key of an unknown service, or one for a host that its user sets, is taken to be at home.
  const isSentWhole =
    kind !== 'variable' && isInBody && (credential === '.env' || isPersonalStore(credential));
  return isSentWhole || credential === '~/.ssh' ? credential : undefined;
}

/** Remembers what is written to each file, so that a value can be followed through it. */
function trackFiles(effects: PlacedEffect[]) {
  const written = new Map<string, { origins: Origin[]; by: PlacedEffect }>();

  /** A path with a gap, or in a document's example, is the same only within one file. */
  function keyOf(text: string, { file, inDocument }: PlacedEffect): string | undefined {
    const path = normalizePath(text);
    if (isDevice(path) || !/[^\u{a66e}/.]/u.test(path)) return undefined;
    return path.includes(GAP) || inDocument ? `${file}\n${path}` : path;
  }
  const writtenTo = (path: string, at: PlacedEffect) => written.get(keyOf(path, at) ?? '');

  function originsOf(value: Value | undefined, at: PlacedEffect): Origin[] {
    return (value?.origins ?? []).flatMap((origin) => [
      origin,
      ...(origin.kind === 'file' ? (writtenTo(origin.name, at)?.origins ?? []) : []),
    ]);
  }

  for (const effect of effects) {
    const key = effect.kind === 'write' && effect.data && keyOf(effect.path.text, effect);
    if (!key) continue;
    const earlier = written.get(key);
    const all = [...(earlier?.origins ?? []), ...originsOf(effect.data, effect)];
    const { origins = [] } = derivedFrom({ text: GAP, origins: all });
    written.set(key, { origins, by: earlier?.origins.some(isDownload) ? earlier.by : effect });
  }
  return { writtenTo, originsOf };
}
