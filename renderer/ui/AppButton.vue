<script setup lang="ts">
import { LoaderCircle } from '@lucide/vue';
import type { Component } from 'vue';

const { variant = 'plain', type = 'button' } = defineProps<{
  variant?: keyof typeof VARIANTS;
  type?: 'button' | 'submit';
  icon?: Component;
  /** Names a button that shows only its icon. */
  label?: string;
  busy?: boolean;
  disabled?: boolean;
}>();

const VARIANTS = {
  plain: 'border border-edge bg-raised enabled:hover:bg-hover',
  quiet: 'text-muted enabled:hover:bg-hover enabled:hover:text-ink',
  primary: 'bg-accent-fill text-on-fill outline-offset-1 enabled:hover:brightness-110',
  danger: 'bg-danger-fill text-on-fill outline-offset-1 enabled:hover:brightness-110',
};
</script>

<template>
  <button
    :type
    :disabled="disabled || busy"
    :aria-label="label"
    :title="label"
    class="relative inline-flex h-7 shrink-0 items-center justify-center gap-1.5 rounded-md font-medium whitespace-nowrap disabled:opacity-50"
    :class="[
      VARIANTS[variant],
      $slots.default ? 'px-2.5' : 'w-7',
      busy && !icon && '[-webkit-text-fill-color:transparent]',
    ]"
  >
    <!--
      With no icon to stand in for, the spinner lies over the text, since a wider button would move
      its neighbours.
    -->
    <LoaderCircle v-if="busy" class="animate-spin" :class="{ absolute: !icon }" />
    <component :is="icon" v-else-if="icon" />
    <slot />
  </button>
</template>
