import type { Capability } from '#shared/registry/capabilities/schemas.ts';
import type { Effect } from './effects.ts';
import { configurationAt, credentialStoreAt } from './sensitive-paths.ts';
import { hostOf, isDevice, isOutside, normalizePath, programOf, targetOf } from './targets.ts';
import { GAP } from './values.ts';

type Described = Omit<Capability, 'path' | 'line'>;

/** What a card says of an effect, if anything. */
export function capabilityOf(effect: Effect): Described | undefined {
  switch (effect.kind) {
    case 'network':
      return { kind: 'network', target: hostOf(effect.url.text), sends: Boolean(effect.data) };
    case 'process':
      return { kind: 'process', target: programOf(effect.program.text) };
    case 'environment':
      return { kind: 'environment', target: targetOf(effect.name.text) };
    case 'credentials':
      return { kind: 'credentials', target: effect.store };
    case 'read': {
      const store = credentialStoreAt(normalizePath(effect.path.text));
      return store ? { kind: 'credentials', target: targetOf(store) } : undefined;
    }
    case 'write':
      return describeWrite(normalizePath(effect.path.text));
    case 'delete':
      return { kind: 'delete', target: targetOf(normalizePath(effect.path.text)) };
    case 'install': {
      const { name, pinned, needed } = effect;
      return { kind: 'install', target: targetOf(name.text), pinned, ...(needed && { needed }) };
    }
    case 'dynamic':
      return { kind: 'dynamic', target: effect.how };
    case 'remote-instructions':
      return { kind: effect.kind, target: hostOf(effect.url.text), pinned: effect.pinned };
    default:
      return undefined;
  }
}

function describeWrite(path: string): Described | undefined {
  if (isDevice(path)) return undefined;
  if (configurationAt(path)) return { kind: 'write', target: targetOf(path.replace(GAP, '*')) };
  return isOutside(path) || path.startsWith(GAP)
    ? { kind: 'write', target: targetOf(path) }
    : undefined;
}
