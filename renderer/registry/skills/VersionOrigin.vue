<script setup lang="ts">
import { History, Pencil } from '@lucide/vue';
import type { Version } from '#shared/registry/skills/schemas.ts';
import UpstreamLine from '../sources/upstream/UpstreamLine.vue';
import SourceLine from '../submissions/SourceLine.vue';
import { t } from './words.ts';

defineProps<{ version: Version }>();
</script>

<template>
  <template v-if="version.origin.kind === 'submission'">
    <SourceLine
      :source="version.origin.upstream ? { ...version.origin, meta: {} } : version.origin"
      :title="version.origin.submissionId"
    />
    <UpstreamLine v-if="version.origin.upstream" :upstream="version.origin.upstream" />
  </template>
  <div v-else class="flex items-baseline gap-2">
    <span class="flex shrink-0 items-baseline gap-1.5 font-medium">
      <component
        :is="version.origin.kind === 'edit' ? Pencil : History"
        class="size-3.5 self-center text-muted"
      />
      {{
        version.origin.kind === 'edit'
          ? t('edited')
          : t('restoredFrom', { version: version.origin.fromVersion })
      }}
    </span>
    <span
      class="line-clamp-3 wrap-anywhere whitespace-pre-line"
      :title="version.note"
      v-text="version.note"
    />
  </div>
</template>
