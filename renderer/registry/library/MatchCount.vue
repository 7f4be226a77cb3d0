<!-- How many rows of a list match the Library's search. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { formatNumber } from '#renderer/ui/format.ts';
import type { LibraryKind, LibraryScope } from './kind-types.ts';
import { listOf } from './kinds.ts';

const { kind, scope } = defineProps<{ kind: LibraryKind; scope: LibraryScope }>();

const q = useUrlValue('q');
const { data: count } = useQuery({
  key: () => [listOf(kind, scope)?.topic ?? '', 'library-count', kind.name, scope, q.value],
  query: async () => (await listOf(kind, scope)?.load({ q: q.value, limit: 1 }))?.meta.total ?? 0,
  placeholderData: (previous) => previous,
});
</script>

<template>
  <span class="min-w-[1ch] text-xs tabular-nums">{{
    count === undefined ? '' : formatNumber(count)
  }}</span>
</template>
