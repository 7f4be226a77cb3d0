import { OWNER_NAME } from '#shared/platform/defaults.ts';
import { t } from './words.ts';

/**
 * Returns a person's name as it is shown. The owner's default name is ours, so it follows the
 * viewer's language.
 */
export function personName({ name }: { name: string }): string {
  return name === OWNER_NAME ? t('owner') : name;
}
