<script setup lang="ts">
import { MessageSquare } from '@lucide/vue';
import { personName } from '#renderer/platform/person-name.ts';
import type { Comment } from '#shared/registry/submissions/thread-routes.ts';
import { placeOf } from './place.ts';

defineProps<{ comment: Comment }>();
const emit = defineEmits<{ open: [] }>();
</script>

<template>
  <li class="flex items-start gap-2 py-0.5">
    <MessageSquare class="mt-0.5 size-3.5 text-accent" />
    <button
      class="link max-w-1/3 shrink-0 truncate font-mono text-xs leading-5"
      :title="placeOf(comment)"
      @click="emit('open')"
    >
      {{ placeOf(comment) }}
    </button>
    <div class="min-w-0 flex-1">
      <del
        v-if="comment.removed"
        class="block truncate font-mono text-xs leading-5 text-muted"
        v-text="comment.removed.text"
      />
      <p class="wrap-anywhere whitespace-pre-line" v-text="comment.text" />
    </div>
    <span class="shrink-0 text-xs leading-5 text-muted">{{ personName(comment.author) }}</span>
    <slot />
  </li>
</template>
