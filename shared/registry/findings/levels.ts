/** The levels of findings, most serious first. Only `error` makes an item invalid. */
export const LEVELS = ['error', 'danger', 'warning', 'info'] as const;

export type Level = (typeof LEVELS)[number];

export function countFindings(findings: { level: Level }[]): Record<Level, number> {
  const counts = { error: 0, danger: 0, warning: 0, info: 0 };
  for (const { level } of findings) counts[level] += 1;
  return counts;
}

/** Whether a finding says that the checks could not read something, which never counts as quiet. */
export function isUnread({ code }: { code: string }): boolean {
  return code === 'uninspected';
}
