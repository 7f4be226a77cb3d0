<script setup lang="ts">
import { Ellipsis } from '@lucide/vue';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import type { Component } from 'vue';
import AppButton from './AppButton.vue';
import type { MenuEntry } from './menu-entry.ts';

/** `false` stands for an entry that does not apply now. */
defineProps<{ label: string; entries: (MenuEntry | false)[]; icon?: Component; small?: boolean }>();

// The chosen entry runs once the menu has given the focus back, so that a dialog which it opens
// keeps the focus.
let chosen: MenuEntry | undefined;
function runChosen() {
  setTimeout(() => {
    chosen?.run();
    chosen = undefined;
  });
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child
      ><AppButton variant="quiet" :icon="icon ?? Ellipsis" :label :class="{ 'size-5!': small }"
    /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        align="end"
        :side-offset="4"
        class="popup min-w-40 outline-none"
        @close-auto-focus="runChosen"
      >
        <DropdownMenuItem
          v-for="entry in entries.filter((entry) => entry !== false)"
          :key="entry.label"
          class="popup-item"
          :class="{ 'text-danger': entry.destructive }"
          @select="chosen = entry"
        >
          <component :is="entry.icon" />
          {{ entry.label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
