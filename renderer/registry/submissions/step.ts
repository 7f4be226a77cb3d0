import type { ItemSummary } from '#shared/registry/submissions/review-schemas.ts';
import { t } from './words.ts';

/** Describes what approval does, as in "v2 → v3", with the skill's name where it is not the item's. */
export function describeStep({ name, risk }: Pick<ItemSummary, 'name' | 'risk'>): string {
  if (!risk?.target) return risk ? t('new') : '';
  const { name: skill, version } = risk.target;
  return `${skill === name ? '' : `${skill} `}v${version} → v${version + 1}`;
}
