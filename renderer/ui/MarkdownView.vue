<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { renderMarkdown } from './markdown.ts';

const { text, imageFor } = defineProps<{
  text: string;
  /** A local address for an image. Without one, an image is only named. */
  imageFor?: (target: string) => string | undefined;
}>();
const emit = defineEmits<{ follow: [target: string] }>();

const html = computed(() => renderMarkdown(text));

const root = useTemplateRef('root');
watchPostEffect(() => {
  if (!html.value) return;
  for (const place of root.value?.querySelectorAll<HTMLElement>('[data-image]') ?? []) {
    const src = imageFor?.(place.dataset.target ?? '');
    if (src) place.replaceChildren(Object.assign(new Image(), { src, alt: place.dataset.image }));
  }
});

function follow({ target }: MouseEvent) {
  const link = (target as Element).closest<HTMLElement>('[data-target]');
  if (link?.dataset.target) emit('follow', link.dataset.target);
}
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- escaped by markdown-it, then cleaned by DOMPurify -->
  <div ref="root" class="markdown" @click="follow" v-html="html" />
</template>
