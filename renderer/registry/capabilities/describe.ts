import { computed } from 'vue';
import { locale } from '#renderer/ui/translate.ts';
import { inLanguage, KIND_WORDS, WORDS } from '#shared/registry/capabilities/words.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import type { Risk } from '#shared/registry/findings/schemas.ts';
import { t } from './words.ts';

export const language = computed(() => (locale.value === 'zh' ? 'zh' : 'en'));

const NAMED_KINDS = 2;

/** Says in a few words what an item gains, as in "Uses the network, runs programs". It may be empty. */
export function describeGains({
  gains,
  publishedVersion,
}: Pick<Risk, 'gains' | 'publishedVersion'>): string {
  const named = Object.entries(KIND_WORDS)
    .filter(([kind]) => gains.some((gained) => gained === kind))
    .slice(0, NAMED_KINDS)
    .map(([, words]) => inLanguage(words, language.value))
    .join(inLanguage(WORDS.comma, language.value));
  const count = gains.length - NAMED_KINDS;
  const kinds = count > 0 ? t('moreKinds', { kinds: named, count }) : named;
  if (kinds !== '' && publishedVersion !== null) return t('gains', { kinds });
  return kinds.charAt(0).toUpperCase() + kinds.slice(1);
}

/** A new script that was understood is folded under the card, which says what it does. */
export function isScriptNote({ code, reason, level }: Finding): boolean {
  return code === 'script' && reason === 'added' && level === 'info';
}
