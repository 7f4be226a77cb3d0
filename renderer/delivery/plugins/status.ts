import type { Tone } from '#renderer/ui/tone.ts';
import type { InstalledPlugin } from '#shared/delivery/plugins/schemas.ts';
import { t } from './words.ts';

const hasPart = (wanted: string) => (install: InstalledPlugin) =>
  install.parts.some(({ state }) => state === wanted);

/** The worst comes first. */
const STATUSES = [
  ['recalled', 'danger', ({ recallReason }: InstalledPlugin) => recallReason !== null],
  ['edited', 'warning', hasPart('edited')],
  ['missing', 'warning', hasPart('missing')],
  ['outdated', 'accent', ({ isOutdated }: InstalledPlugin) => isOutdated],
  ['current', 'success', () => true],
] as const;

export function statusOf(installs: InstalledPlugin[]): { label: string; tone: Tone } {
  const [word = 'notInstalled', tone = 'neutral'] =
    STATUSES.find(([, , applies]) => installs.some(applies)) ?? [];
  return { label: t(word), tone };
}
