<!-- A list under its toolbar, beside what is open. Every list of the Library has this shape, so the divider stays put. -->
<script setup lang="ts">
import SplitPanes from '#renderer/ui/SplitPanes.vue';

/** `caption` says in a few words what the list holds. */
defineProps<{ caption?: string }>();
</script>

<template>
  <SplitPanes name="library" :first-percent="30">
    <template #first>
      <div class="toolbar gap-1 [&_select]:field-sizing-content [&_select]:px-1 [&_select]:text-xs">
        <p v-if="caption" class="w-0 flex-1 truncate text-xs text-muted" :title="caption">
          {{ caption }}
        </p>
        <slot name="toolbar" />
      </div>
      <slot name="list" />
    </template>
    <slot />
  </SplitPanes>
</template>
