<script setup lang="ts">
import { MessageSquare } from '@lucide/vue';
import type { Comment } from '#shared/submissions/thread-routes.ts';

defineProps<{ comment: Comment }>();
const emit = defineEmits<{ open: [] }>();
</script>

<template>
  <li class="flex items-start gap-2 py-0.5">
    <MessageSquare class="mt-0.5 size-3.5 text-accent" />
    <button
      class="link max-w-1/3 shrink-0 truncate font-mono text-xs leading-5"
      @click="emit('open')"
    >
      {{ [comment.path, comment.line].filter(Boolean).join(':') }}
    </button>
    <p class="min-w-0 flex-1 wrap-anywhere whitespace-pre-line" v-text="comment.text" />
    <span class="shrink-0 text-xs leading-5 text-muted">{{ comment.author.name }}</span>
    <slot />
  </li>
</template>
