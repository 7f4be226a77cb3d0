/** The findings about what approving an item would undo, bring back or replace. */
export const LINEAGE_FINDINGS = {
  'lineage.undoes': ['warning', 'It would undo what {author} changed in v{version}, in {paths}.'],
  'lineage.revives': [
    'warning',
    'It would bring back what {author} changed in v{version}, which was rolled back or recalled, in {paths}.',
  ],
  'lineage.earlier': [
    'warning',
    'It is the same as the earlier v{version}, and would undo what {author} changed since, in {paths}.',
  ],
  'lineage.unrelated': [
    'warning',
    'It has almost nothing in common with v{version} by {author}, and would replace that skill.',
  ],
} as const;
