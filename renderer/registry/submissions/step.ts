import type { ItemSummary } from '#shared/registry/submissions/review-schemas.ts';
import { useWords } from './kind-words.ts';

/** Describes what approval does, as in "v2 → v3", with the skill's name where it is not the item's. */
export function describeStep({
  kind,
  name,
  risk,
}: Pick<ItemSummary, 'kind' | 'name' | 'risk'>): string {
  const t = useWords(() => kind);
  if (!risk?.target) return risk ? t('new') : '';
  const { name: skill, version } = risk.target;
  return `${skill === name ? '' : `${skill} `}v${version} → v${version + 1}`;
}
