import type { Finding } from './finding.ts';
import { countFindings, LEVELS } from './levels.ts';
import type { Risk } from './schemas.ts';

/** More would not fit a summary. The findings list them all. */
const MAX_TOOLS = 10;

/** `fresh` are the findings that the target lacks, and that nobody has accepted. */
export function summarize(
  fresh: Finding[],
  facts: Pick<Risk, 'target' | 'files' | 'tokens'>,
): Risk {
  const isTool = ({ code, values }: Finding) => code === 'privilege' && values?.tool !== undefined;
  const scripts = (wanted: string) =>
    fresh.filter(({ code, reason }) => code === 'script' && reason === wanted).length;
  const tools = new Set(fresh.filter(isTool).map(({ values }) => String(values?.tool)));
  return {
    ...facts,
    counts: countFindings(fresh),
    hosts: fresh.filter(({ code }) => code === 'url').length,
    scriptsAdded: scripts('added'),
    scriptsChanged: scripts('changed'),
    tools: [...tools].slice(0, MAX_TOOLS),
    otherWarnings: countFindings(fresh.filter((one) => one.code !== 'script' && !isTool(one)))
      .warning,
  };
}

/** To sort by: one danger outweighs any warnings, one warning any hosts, and one host any length. */
export function scoreOf({ counts, hosts, tokens }: Risk): number {
  const digits = [counts.danger, counts.warning, hosts, Math.ceil(Math.abs(tokens) / 100)];
  return digits.reduce((score, digit) => score * 1000 + Math.min(digit, 999), 0);
}

export function addUp(risks: Risk[]): Risk {
  const sum = (of: (risk: Risk) => number) => risks.reduce((total, risk) => total + of(risk), 0);
  const counts = countFindings([]);
  for (const level of LEVELS) counts[level] = sum((risk) => risk.counts[level]);
  return {
    target: null,
    counts,
    hosts: sum(({ hosts }) => hosts),
    scriptsAdded: sum(({ scriptsAdded }) => scriptsAdded),
    scriptsChanged: sum(({ scriptsChanged }) => scriptsChanged),
    tools: [...new Set(risks.flatMap(({ tools }) => tools))].slice(0, MAX_TOOLS),
    otherWarnings: sum(({ otherWarnings }) => otherWarnings),
    files: sum(({ files }) => files),
    tokens: sum(({ tokens }) => tokens),
  };
}
