<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import MarkdownView from '#renderer/ui/MarkdownView.vue';
import { resolveLink } from '#shared/registry/files/links.ts';
import { locateFrontmatter } from '#shared/registry/skill-md/frontmatter.ts';
import { t } from './words.ts';

const { path, text, scrolledShare, imageUrlOf } = defineProps<{
  path: string;
  text: string;
  /** How far down the preview's editor is scrolled, from 0 to 1. */
  scrolledShare?: number;
  imageUrlOf?: (path: string) => string | undefined;
}>();
const emit = defineEmits<{ open: [path: string] }>();

const parts = computed(() => {
  const shown = revealControls(text.replace(/^\uFEFF/, ''));
  const bounds = locateFrontmatter(shown);
  if ('level' in bounds) return { body: shown };
  return {
    frontmatter: shown.slice(bounds.start, bounds.end),
    body: shown.slice(bounds.bodyStart),
  };
});

const article = useTemplateRef('article');
watch(
  [() => scrolledShare, article],
  ([share, shown]) => {
    if (shown && share !== undefined) {
      shown.scrollTop = share * (shown.scrollHeight - shown.clientHeight);
    }
  },
  { flush: 'post' },
);

const imageFor = (target: string) => imageUrlOf?.(resolveLink(path, target) ?? '');

function follow(target: string) {
  const linked = resolveLink(path, target);
  if (linked) emit('open', linked);
}
</script>

<template>
  <article
    ref="article"
    :aria-label="t('preview')"
    tabindex="0"
    class="min-h-0 flex-1 overflow-auto px-6 py-4"
  >
    <div class="mx-auto max-w-3xl">
      <pre
        v-if="parts.frontmatter"
        class="rounded-md border bg-panel p-3 text-xs wrap-anywhere whitespace-pre-wrap text-muted"
        v-text="parts.frontmatter"
      />
      <MarkdownView :text="parts.body" :image-for @follow="follow" />
    </div>
  </article>
</template>
