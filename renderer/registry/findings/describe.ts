import { personName } from '#renderer/platform/person-name.ts';
import { formatNumber, revealControls } from '#renderer/ui/format.ts';
import type { Mark } from '#renderer/ui/monaco/mark.ts';
import { locale } from '#renderer/ui/translate.ts';
import { fillTemplate, type TemplateValues } from '#shared/platform/template.ts';
import { valuesOfProblem } from '#shared/registry/findings/as-problem.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { describeInner } from '#shared/registry/findings/inner.ts';
import type { Regression } from '#shared/registry/findings/lineage.ts';
import { describeRepeats, placesOf } from '#shared/registry/findings/repeats.ts';
import type { JudgedFinding, Risk } from '#shared/registry/findings/schemas.ts';
import { kindInChinese } from './credential-kinds.zh.ts';
import { CHINESE_FINDINGS } from './findings.zh.ts';
import { LEVEL_STYLES } from './levels.ts';
import { t } from './words.ts';

export function describeFinding(finding: Finding): string {
  const { code, reason, message, values, inner } = finding;
  const templates: Partial<Record<string, string>> = locale.value === 'zh' ? CHINESE_FINDINGS : {};
  const template = templates[`${code}.${reason}`];
  if (!template) return revealControls(message);
  const isInside = inner && values?.path === undefined;
  const where = isInside ? describeInner(inner, '第 {page} 页') : '';
  const place = where && `位于 ${where}：`;
  const repeats = describeRepeats(finding, '（共 {count} 处：{places}）', '第 {page} 页');
  const kind: TemplateValues =
    code === 'secret' && values?.kind ? { kind: kindInChinese(String(values.kind)) } : {};
  const author: TemplateValues =
    typeof values?.author === 'string' ? { author: personName({ name: values.author }) } : {};
  return revealControls(
    place + fillTemplate(template, { ...values, ...kind, ...author }) + repeats,
  );
}

export function marksOn(path: string, findings: Finding[]): Mark[] {
  return findings.flatMap((finding) => {
    const lines = placesOf(finding).flatMap((place) => (place.path === path && place.line) || []);
    if (lines.length === 0) return [];
    const mark = { tone: LEVEL_STYLES[finding.level].tone, message: describeFinding(finding) };
    return [...new Set(lines)].map((line) => ({ ...mark, line }));
  });
}

export function isQuiet({ standing = 'new' }: JudgedFinding): boolean {
  return standing !== 'new';
}

export function whyQuiet({ standing, acceptance }: JudgedFinding): string | undefined {
  if (acceptance) {
    return t('acceptedBy', { name: personName(acceptance.reviewer), note: acceptance.note });
  }
  return standing === 'known' || standing === 'trusted' ? t(standing) : undefined;
}

/** Names a regression briefly, as in "Undoes v2 by CI". */
function nameRegression({ reason, version, author }: Regression): string {
  return revealControls(t(`setback.${reason}`, { version, author: personName({ name: author }) }));
}

/** Sums up a risk, as in "1 new host mentioned, allowed-tools gains Bash, +1,200 tokens". */
export function describeRisk(risk: Risk): string {
  const { counts, hosts, scriptsAdded, scriptsChanged, unread, otherWarnings, tools, tokens } =
    risk;
  const { startedParts = 0 } = risk;
  const counted = {
    errors: counts.error,
    dangers: counts.danger,
    started: risk.publishedVersion === null ? startedParts : 0,
    startedChanged: risk.publishedVersion === null ? 0 : startedParts,
    unread,
    unreadCode: risk.unreadCode,
    hosts,
    scriptsAdded,
    scriptsChanged,
    otherWarnings,
  };
  const parts = (Object.keys(counted) as (keyof typeof counted)[])
    .filter((name) => counted[name] > 0)
    .map((name) => {
      const areAll = name === 'otherWarnings' && otherWarnings === counts.warning;
      return t(areAll ? 'risk.warnings' : `risk.${name}`, { count: counted[name] });
    });
  if (!risk.cardReady) parts.unshift(t('risk.notReady'));
  parts.unshift(...risk.lineage.setbacks.map(nameRegression));
  const granted = revealControls(new Intl.ListFormat(locale.value).format(tools));
  if (granted) parts.push(t('risk.tools', { tools: granted }));
  if (risk.evidence?.concerns) parts.push(t('risk.concerns', { count: risk.evidence.concerns }));
  if (risk.evidence?.isUnfinished) parts.push(t('risk.unfinished'));
  if (parts.length === 0) parts.push(t('risk.none'));
  const change = (tokens > 0 ? '+' : '−') + formatNumber(Math.abs(tokens));
  if (tokens !== 0) parts.push(t('risk.tokens', { change, count: Math.abs(tokens) }));
  return parts.join(t('comma'));
}

/** Translates an error's `{problem}`, if that is a finding. */
export function problemInChinese(details: TemplateValues): TemplateValues {
  const templates: Partial<Record<string, string>> = CHINESE_FINDINGS;
  const template = templates[String(details.finding)];
  if (!template) return {};
  return { problem: `${details.place ?? ''}${fillTemplate(template, valuesOfProblem(details))}` };
}
