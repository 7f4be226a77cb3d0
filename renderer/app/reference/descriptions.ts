const ofDomains = import.meta.glob<Record<string, string>>('../../**/descriptions.zh.ts', {
  eager: true,
  import: 'CHINESE_DESCRIPTIONS',
});

/** The Chinese for each field's description, by its English. */
export const CHINESE_DESCRIPTIONS = new Map(
  Object.values(ofDomains).flatMap((descriptions) => Object.entries(descriptions)),
);
