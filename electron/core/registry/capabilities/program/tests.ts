import type { Action } from '../effects.ts';
import { configurationAt } from '../sensitive-paths.ts';
import { isOutside, normalizePath } from '../targets.ts';

const TEST = /(?:^|\/)(?:test_[^/]*\.py|conftest\.py|[^/]*(?:_test\.py|\.(?:test|spec)\.\w+))$/;

/** A skill's tests are traced last, so that their mocks do not stand in for what its scripts use. */
export const isTest = (path: string): boolean => TEST.test(path);

/** The scratch files that a test has a script write and delete are not that script's doing. */
export function isScratchWork(action: Action): boolean {
  if (action.kind !== 'delete' && (action.kind !== 'write' || action.data)) return false;
  const path = normalizePath(action.path.text);
  return (path.startsWith('/tmp/') || !isOutside(path)) && !configurationAt(path);
}
