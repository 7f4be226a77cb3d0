<!-- A modal that is open while it is mounted. With `confirm`, it is a form. -->
<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import { inject, onUnmounted, ref, useTemplateRef } from 'vue';
import AppButton from './AppButton.vue';
import { provideFieldScope } from './field-scope.ts';
import { HAS_RESTORED_TEXT } from './restored-text.ts';
import { t } from './words.ts';

const { busy, disabled, destructive, confirm } = defineProps<{
  title: string;
  /** The label of the button that submits. */
  confirm?: string;
  /** The focus starts on Cancel. */
  destructive?: boolean;
  busy?: boolean;
  disabled?: boolean;
  wide?: boolean;
  /** The dialog is large enough for a diff. */
  huge?: boolean;
}>();
const emit = defineEmits<{ close: []; submit: [] }>();

provideFieldScope();

const form = useTemplateRef('form');
const opener = document.activeElement;
onUnmounted(() => opener instanceof HTMLElement && opener.focus());

/** A button with no type submits its form, and one in a file tree must never confirm anything. */
function disarm(event: MouseEvent) {
  if ((event.target as Element).closest('button:not([type])')) event.preventDefault();
}

const TEXT_CONTROLS = 'textarea, input:not([type=search], [type=checkbox], [type=radio])';

const hasRestoredText = inject(HAS_RESTORED_TEXT, false);
let wasTypedIn = false;
function noteTyping({ target }: Event) {
  wasTypedIn ||= (target as Element).matches(TEXT_CONTROLS);
}

/** Esc is easily pressed for a list or an input method, so it never discards typed text. */
const wasEscapeRefused = ref(false);
function guardEscape(event: KeyboardEvent) {
  const isRestored = hasRestoredText && form.value?.querySelector(TEXT_CONTROLS);
  wasEscapeRefused.value = Boolean(confirm && (wasTypedIn || isRestored));
  if (wasEscapeRefused.value) event.preventDefault();
}

function focusFirst(event: Event) {
  event.preventDefault();
  const fallback = destructive || !confirm ? '[data-cancel]' : '[type=submit]';
  const find = (selector: string) => form.value?.querySelector<HTMLElement>(selector);
  (find('[data-focus]') ?? find(fallback))?.focus({ preventScroll: true });
}
</script>

<template>
  <DialogRoot open @update:open="busy || emit('close')">
    <DialogPortal>
      <DialogOverlay class="fixed inset-0 z-40 bg-backdrop" />
      <!-- A stray click outside must not throw away what was typed. -->
      <DialogContent
        :aria-describedby="undefined"
        class="fixed top-[12vh] left-1/2 z-40 max-h-[80vh] w-[92vw] -translate-x-1/2 scroll-pb-16 overflow-y-auto rounded-xl border bg-raised p-5 shadow-2xl outline-none"
        :class="huge ? 'max-w-6xl' : wide ? 'max-w-2xl' : 'max-w-lg'"
        @open-auto-focus="focusFirst"
        @interact-outside.prevent
        @escape-key-down="guardEscape"
      >
        <form
          ref="form"
          class="flex flex-col gap-3 wrap-anywhere"
          @click.capture="disarm"
          @input="noteTyping"
          @submit.prevent="busy || disabled || emit('submit')"
          @keydown.ctrl.enter.prevent="confirm && form?.requestSubmit()"
          @keydown.meta.enter.prevent="confirm && form?.requestSubmit()"
        >
          <DialogTitle class="text-lg font-semibold">{{ title }}</DialogTitle>
          <slot />
          <div class="sticky -bottom-5 -mb-5 flex justify-end gap-2 bg-raised pt-2 pb-5">
            <p
              v-if="confirm && wasEscapeRefused"
              role="status"
              class="mr-auto self-center text-xs text-warning"
            >
              {{ t('unsaved') }}
            </p>
            <AppButton data-cancel :disabled="busy" @click="emit('close')">
              {{ t(confirm ? 'cancel' : 'close') }}
            </AppButton>
            <slot name="actions" />
            <AppButton
              v-if="confirm"
              type="submit"
              :variant="destructive ? 'danger' : 'primary'"
              :busy
              :disabled
            >
              {{ confirm }}
            </AppButton>
          </div>
        </form>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>
