import { useColorMode } from '@vueuse/core';
import { computed } from 'vue';

/** Keeps the class `dark` or `light` on the root element. */
const { store, state } = useColorMode({ storageKey: 'theme', disableTransition: false });

export const theme = computed({
  get: () => (store.value === 'auto' ? 'system' : store.value),
  set: (choice) => (store.value = choice === 'system' ? 'auto' : choice),
});

export const isDark = computed(() => state.value === 'dark');
