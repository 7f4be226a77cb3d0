import type { NewComment } from '#shared/registry/submissions/thread-routes.ts';
import { t } from './words.ts';

/** Says what a comment is on, such as "SKILL.md:12". */
export function placeOf({ path, line, removed }: NewComment): string {
  if (removed) return t('removedLine', { path, line: removed.line });
  return line ? `${path}:${line}` : path;
}
