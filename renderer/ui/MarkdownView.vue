<script setup lang="ts">
import { computed } from 'vue';
import { renderMarkdown } from './markdown.ts';

const { text } = defineProps<{ text: string }>();
const emit = defineEmits<{ follow: [target: string] }>();

const html = computed(() => renderMarkdown(text));

function follow({ target }: MouseEvent) {
  const link = (target as Element).closest<HTMLElement>('[data-target]');
  if (link?.dataset.target) emit('follow', link.dataset.target);
}
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- escaped by markdown-it, then cleaned by DOMPurify -->
  <div class="markdown" @click="follow" v-html="html" />
</template>
