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
}

/** Finds credentials that are sent, downloads that are run, and configuration that is written. */
export function findFlows(effects: PlacedEffect[]): Flow[] {
  const files = trackFiles(effects);
  return effects.flatMap((effect): Flow[] => {
    const place = { path: effect.file, line: effect.line };
    const flow = (found: Finding | undefined, saved?: PlacedEffect): Flow[] =>
      found
        ? [{ found, places: saved ? [place, { path: saved.file, line: saved.line }] : [place] }]
        : [];

    if (effect.kind === 'write') {
      const path = normalizePath(effect.path.text);
      const kind = configurationAt(path);
      const target = targetOf(path.replace(GAP, '*')) ?? '';
      return flow(kind && finding(`configuration.${kind}`, place, { target }));
    }
    if (effect.kind === 'network') {
      const host = hostOf(effect.url.text);
      const inBody = files.originsOf(effect.data, effect);
      const credential =
        inBody.map((origin) => leakOf(origin, host, true)).find(Boolean) ??
        files
          .originsOf(derivedFrom(effect.url, effect.headers), effect)
          .map((origin) => leakOf(origin, host, false))
          .find(Boolean);
      if (!credential || LOOPBACK.test(host ?? '')) return [];
      return flow(
        host
          ? finding('credential-access.flow', place, { credential, host })
          : finding('credential-access.flow-unknown', place, { credential }),
      );
    }
    if (effect.kind === 'dynamic' && effect.code?.origins?.some(isDownload)) {
      return flow(finding('remote-exec.flow', place));
    }
    const run =
      effect.kind === 'run-file'
        ? [effect.path.text]
        : effect.kind === 'dynamic'
          ? (effect.code?.origins ?? [])
              .filter(({ kind }) => kind === 'file')
              .map(({ name }) => name)
          : [];
    const saved = run
      .map((path) => files.writtenTo(path, effect))
      .find((one) => one?.origins.some(isDownload));
    return flow(
      saved &&
        finding('remote-exec.saved-flow', place, { source: `${saved.by.file}:${saved.by.line}` }),
      saved?.by,
    );
  });
}

const isDownload = ({ kind }: Origin) => kind === 'download';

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
