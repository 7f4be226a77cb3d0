import { MB, READ_LIMITS } from '#shared/platform/limits.ts';
import { finding, type Finding } from '../findings/finding.ts';
import { checkDisguise } from './disguise.ts';
import type { CheckedFile } from './reading.ts';

/** Reports the parts of a file that the other checks could not look into. */
export function checkUninspected(file: CheckedFile): Finding[] {
  const [disguise] = checkDisguise(file);
  const unread = describeObstacle(file);
  // For a program, or bytes in no known format, the finding about its disguise says all that there
  // is to say.
  const isSaid = disguise && ['program', 'archive', 'unknown'].includes(file.obstacle ?? '');
  return [disguise ?? [], isSaid ? [] : (unread ?? [])].flat();
}

function describeObstacle({ path, obstacle, format }: CheckedFile): Finding | undefined {
  const { depth, fileBytes, fileEntries, fileMs } = READ_LIMITS;
  switch (obstacle) {
    case undefined:
      return undefined;
    case 'archive':
    case 'program':
      return finding(`uninspected.${obstacle}`, { path }, { path, format: format?.name ?? 'gzip' });
    case 'too-deep':
      return finding('uninspected.too-deep', { path }, { path, limit: depth });
    case 'too-large':
      return finding(
        'uninspected.too-large',
        { path },
        { path, limit: fileBytes / MB, count: fileEntries },
      );
    case 'too-slow':
      return finding('uninspected.too-slow', { path }, { path, limit: fileMs / 1000 });
    default:
      return finding(`uninspected.${obstacle}`, { path }, { path });
  }
}
