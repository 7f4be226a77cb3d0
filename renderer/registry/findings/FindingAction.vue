<!-- What a reviewer can do about one finding: accept it, take that back, or trust its host. -->
<script setup lang="ts">
import { Check, Globe, Undo2 } from '@lucide/vue';
import { reactive, ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { t as settingsWords } from '#renderer/platform/settings/words.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import TextField from '#renderer/ui/TextField.vue';
import { MAX_NOTE_LENGTH, type JudgedFinding } from '#shared/registry/findings/schemas.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { api } from '../api.ts';
import { describeFinding, isQuiet } from './describe.ts';
import { t } from './words.ts';

const { finding, skill, kind } = defineProps<{
  finding: JudgedFinding;
  skill: string;
  kind: Kind;
}>();
const emit = defineEmits<{ changed: [] }>();

const dialog = ref<'accept' | 'trust'>();
const fields = reactive({ note: '' });

async function accept() {
  const printed = { ...finding, fingerprint: finding.fingerprint ?? '' };
  await api.findings.accept({ body: { skill, kind, finding: printed, ...fields } });
  emit('changed');
}

async function trust() {
  const { trustedHosts } = await api.settings.get({});
  await api.settings.update({
    body: { trustedHosts: [...trustedHosts, String(finding.values?.host)] },
  });
  emit('changed');
}

const reopen = useQuickAction(async (id: string) => {
  await api.findings.reopen({ id });
  emit('changed');
});
</script>

<template>
  <div class="flex w-12 shrink-0 justify-end *:size-6!">
    <AppButton
      v-if="finding.acceptance"
      variant="quiet"
      :icon="Undo2"
      :label="t('reopen')"
      @click="reopen.run(finding.acceptance.id)"
    />
    <template v-else-if="finding.fingerprint && finding.level !== 'error' && !isQuiet(finding)">
      <AppButton
        v-if="finding.code === 'url'"
        variant="quiet"
        :icon="Globe"
        :label="t('trust')"
        @click="dialog = 'trust'"
      />
      <AppButton variant="quiet" :icon="Check" :label="t('accept')" @click="dialog = 'accept'" />
    </template>
  </div>
  <ConfirmDialog
    v-if="dialog === 'accept'"
    :title="t('acceptTitle', { name: skill })"
    :confirm="t('confirmAccept')"
    :disabled="!fields.note.trim()"
    :kept="{ key: `accept:${skill}:${finding.fingerprint}`, fields }"
    :action="accept"
    @close="dialog = undefined"
  >
    <p class="text-block" v-text="describeFinding(finding)" />
    <TextField
      v-model="fields.note"
      name="note"
      :label="t('note')"
      :hint="t('noteHint')"
      data-focus
      required
      :maxlength="MAX_NOTE_LENGTH"
    />
  </ConfirmDialog>
  <ConfirmDialog
    v-if="dialog === 'trust'"
    :title="t('trustTitle', { host: String(finding.values?.host) })"
    :confirm="t('confirmTrust')"
    :action="trust"
    @close="dialog = undefined"
  >
    <p>{{ settingsWords('trustedHosts.text') }}</p>
  </ConfirmDialog>
</template>
