import { useColorMode } from '@vueuse/core';
import { computed } from 'vue';

/** Keeps the class `dark` or `light` on the root element. */
const mode = useColorMode({ storageKey: 'theme', disableTransition: false });

export const theme = computed({
  get: () => (mode.store.value === 'auto' ? 'system' : mode.store.value),
  set: (choice) => (mode.store.value = choice === 'system' ? 'auto' : choice),
});

export const isDark = computed(() => mode.state.value === 'dark');
