import type { LINEAGE_FINDINGS } from '#shared/registry/findings/lineage-messages.ts';

export const CHINESE_LINEAGE: Record<keyof typeof LINEAGE_FINDINGS, string> = {
  'lineage.undoes': '它会撤销 {author} 在 v{version} 中对 {paths} 的修改。',
  'lineage.revives':
    '它会带回 {author} 在 v{version} 中对 {paths} 的修改，而该版本已被回滚或召回。',
  'lineage.earlier': '它与较早的 v{version} 完全相同，会撤销 {author} 此后对 {paths} 的修改。',
  'lineage.unrelated': '它与 {author} 的 v{version} 几乎没有共同之处，却会取代那个技能。',
};
