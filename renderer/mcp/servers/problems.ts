import { revealControls } from '#renderer/ui/format.ts';
import { locale } from '#renderer/ui/translate.ts';
import type { Problem } from '#shared/mcp/servers/problems.ts';
import { fillTemplate } from '#shared/platform/template.ts';
import { CHINESE_PROBLEMS } from './problems.zh.ts';

export function describeProblem({ code, cause, fix, values }: Problem) {
  const translations: Partial<Record<string, readonly [string, string]>> =
    locale.value === 'zh' ? CHINESE_PROBLEMS : {};
  const [ownCause, ownFix = fix] = translations[code] ?? [];
  return { cause: revealControls(ownCause ? fillTemplate(ownCause, values) : cause), fix: ownFix };
}
