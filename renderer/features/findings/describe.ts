import { revealControls } from '#renderer/ui/format.ts';
import type { Mark } from '#renderer/ui/monaco/mark.ts';
import { locale } from '#renderer/ui/translate.ts';
import type { Finding } from '#shared/findings/finding.ts';
import { fillTemplate } from '#shared/template.ts';
import { CHINESE_FINDINGS } from './findings.zh.ts';
import { LEVEL_STYLES } from './levels.ts';

export function describeFinding({ code, reason, message, values }: Finding): string {
  const templates: Partial<Record<string, string>> = locale.value === 'zh' ? CHINESE_FINDINGS : {};
  const template = templates[`${code}.${reason}`];
  return revealControls(template ? fillTemplate(template, values) : message);
}

export function marksOn(path: string, findings: Finding[]): Mark[] {
  return findings.flatMap((finding) => {
    const { line, level } = finding;
    if (finding.path !== path || !line) return [];
    return { line, tone: LEVEL_STYLES[level].tone, message: describeFinding(finding) };
  });
}
