import { createI18n } from 'vue-i18n';

type Values = Record<string, string | number>;

export const i18n = createI18n({
  legacy: false,
  locale: 'en',
  // Keys are flat, so a dot in one is only a character.
  messageResolver: (messages, key) => (messages as Record<string, string>)[key] ?? null,
}).global;

export const locale = i18n.locale;

/**
 * Registers a feature's words and returns its `t`. The compiler demands each key in both languages.
 * A value named `count` picks between the forms of "one | many".
 */
export function defineWords<Key extends string>(
  feature: string,
  words: Record<Key, readonly [english: string, chinese: string]>,
) {
  const entries = Object.entries<readonly [string, string]>(words);
  for (const [column, language] of ['en', 'zh'].entries()) {
    const messages = entries.map(([key, texts]) => [`${feature}.${key}`, texts[column]] as const);
    i18n.mergeLocaleMessage(language, Object.fromEntries(messages));
  }
  return (key: Key, values: Values = {}): string => i18n.t(`${feature}.${key}`, values);
}
