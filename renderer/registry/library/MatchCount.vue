<!-- The number on a tab of the Library. During a search it stands out wherever something matches. -->
<script setup lang="ts">
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { formatNumber } from '#renderer/ui/format.ts';
import type { LibraryKind, LibraryScope } from './kind-types.ts';
import { useMatchCount } from './match-count.ts';

const list = defineProps<{ kind: LibraryKind; scope: LibraryScope }>();

const [q, count] = [useUrlValue('q'), useMatchCount(list)];
</script>

<template>
  <span
    class="-mx-1 box-content min-w-[1ch] rounded px-1 text-xs tabular-nums"
    :class="{ 'bg-found text-ink': q && count }"
    >{{ count === undefined ? '' : formatNumber(count) }}</span
  >
</template>
