import { locale } from '#renderer/ui/translate.ts';
import type { Label } from '#shared/platform/contract-types.ts';
import type { Domain } from './domain-types.ts';

/** Every domain's declaration. The app fills it once, before anything is drawn. */
export const domains: Domain[] = [];

export function textOf([english, chinese]: Label): string {
  return locale.value === 'zh' ? chinese : english;
}

/** Returns what a domain calls one of its types of job or groups of routes. */
export function labelOf(kind: 'jobTypes' | 'routeGroups', name: string): string {
  const label = domains.map((domain) => domain[kind][name]).find(Boolean);
  return label ? textOf(label) : name;
}
