import { useLocalStorage } from '@vueuse/core';
import { watch, watchEffect } from 'vue';
import { theme } from '#renderer/ui/theme.ts';
import { locale } from '#renderer/ui/translate.ts';
import { languageOf, type Language } from '#shared/platform/desktop-bridge.ts';
import { desktop } from './desktop.ts';

export const language = useLocalStorage<Language>('language', languageOf(navigator.language), {
  writeDefaults: false,
});

export async function applyAppearance(): Promise<void> {
  if (desktop) ({ language: language.value, theme: theme.value } = await desktop.getAppearance());
  watchEffect(() => {
    locale.value = language.value;
    document.documentElement.lang = language.value === 'zh' ? 'zh-Hans' : 'en';
  });
  watch([language, theme], (chosen) => desktop?.setAppearance(...chosen));
}
