<!-- Edits an image style, or without one adds a style. -->
<script setup lang="ts">
import { computed, reactive, ref, shallowRef, toRefs } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { dialogSaver } from '#renderer/registry/entries/dialog-edits.ts';
import { t as entryWords } from '#renderer/registry/entries/words.ts';
import FileInput from '#renderer/ui/FileInput.vue';
import FormField from '#renderer/ui/FormField.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { IMAGE_TYPES, type ImageStyle } from '#shared/personal/image-styles/routes.ts';
import { ENTRY_LIMITS, MB } from '#shared/platform/limits.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { existing } = defineProps<{ existing?: ImageStyle }>();
const emit = defineEmits<{ added: [id: string] }>();

const SOURCES = [
  ...(existing?.exampleImageUrl ? (['keep'] as const) : []),
  'upload',
  'address',
  'none',
] as const;
const limit = ENTRY_LIMITS.imageBytes / MB;

const fields = reactive({ name: existing?.name ?? '', hiddenPrompt: existing?.hiddenPrompt ?? '' });
const source = ref<(typeof SOURCES)[number]>(SOURCES[0]);
const [file, address] = [shallowRef<File>(), ref(existing?.exampleImageSource ?? '')];

const isTooLarge = computed(
  () => source.value === 'upload' && (file.value?.size ?? 0) > ENTRY_LIMITS.imageBytes,
);

async function example() {
  if (source.value === 'none') return { exampleImageUrl: '' };
  if (source.value === 'address') return { exampleImageUrl: address.value };
  if (source.value === 'keep' || !file.value) return {};
  return { exampleImageBlob: (await api.files.store({ body: file.value })).sha256 };
}

const saveChanges = dialogSaver(fields, existing?.revision);
useKeptFields(`style:${existing?.id ?? ''}`, reactive({ ...toRefs(fields), source, address }));

async function save() {
  const image = await example();
  if (existing) {
    await saveChanges(fields, (changes) =>
      api.imageStyles.update({ id: existing.id, body: { ...changes, ...image } }),
    );
  } else {
    emit('added', (await api.imageStyles.create({ body: { ...fields, ...image } })).id);
  }
}
</script>

<template>
  <ConfirmDialog
    :title="existing ? t('editTitle', { name: existing.name }) : t('add')"
    :confirm="entryWords('save')"
    :action="save"
    :disabled="isTooLarge"
    wide
  >
    <TextField
      v-model.trim="fields.name"
      name="name"
      :label="entryWords('name')"
      data-focus
      required
      maxlength="100"
    />
    <TextAreaField
      v-model="fields.hiddenPrompt"
      name="hiddenPrompt"
      :label="t('hiddenPrompt')"
      :hint="t('hiddenHint')"
      rows="5"
      :maxlength="ENTRY_LIMITS.hiddenPromptLength"
    />
    <div class="flex items-center justify-between gap-2 font-medium">
      {{ t('example') }}
      <SegmentedControl
        v-model="source"
        :label="t('example')"
        :options="SOURCES.map((value) => ({ value, label: t(`source.${value}`) }))"
        class="font-normal"
      />
    </div>
    <FormField
      v-if="source === 'upload'"
      :name="['exampleImageBlob', 'exampleImageUrl']"
      :error="isTooLarge ? t('tooLarge', { limit }) : ''"
      :label="t('file')"
      :hint="t('fileHint', { limit })"
    >
      <FileInput v-model="file" :accept="IMAGE_TYPES.join()" />
    </FormField>
    <TextField
      v-if="source === 'address'"
      v-model.trim="address"
      name="exampleImageUrl"
      :label="t('address')"
      :hint="t('addressHint')"
      type="url"
      required
      placeholder="https://example.com/example.png"
    />
  </ConfirmDialog>
</template>
