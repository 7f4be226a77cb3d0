<!-- A team's Skilldesk is used in a browser. This only reads the link, and contacts nobody. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import { desktop } from '#renderer/platform/desktop.ts';
import ExternalLink from '#renderer/platform/ExternalLink.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import TextField from '#renderer/ui/TextField.vue';
import { findInvite } from './invite-link.ts';
import { rememberTeam } from './joined-team.ts';
import { t } from './words.ts';

const text = ref('');
const invite = computed(() => findInvite(text.value));
const [wasTried, isOpened] = [ref(false), ref(false)];

function open() {
  wasTried.value = true;
  if (!invite.value) return;
  if (desktop) desktop.openExternal(invite.value.url);
  else window.open(invite.value.url, '_blank', 'noopener,noreferrer');
  rememberTeam(invite.value.home);
  isOpened.value = true;
}
</script>

<template>
  <AppDialog
    :title="t(isOpened ? 'openedTitle' : 'joinTitle')"
    :confirm="isOpened ? undefined : t('open')"
    @submit="open"
  >
    <template v-if="isOpened && invite">
      <p role="status">{{ t('opened', { host: invite.host }) }}</p>
      <p class="text-muted">{{ t('staysYours') }}</p>
      <p v-if="invite.helpPage">
        {{ t('warns') }}
        <ExternalLink :href="invite.helpPage">{{ t('checkCertificate') }}</ExternalLink>
      </p>
      <p>
        <ExternalLink :href="invite.url">{{ t('openAgain') }}</ExternalLink>
      </p>
    </template>
    <template v-else>
      <p class="text-muted">{{ t('joinText') }}</p>
      <TextField
        v-model="text"
        :label="t('link')"
        :hint="invite ? t('leadsTo', { host: invite.host }) : t('linkHint')"
        :error="wasTried && !invite ? t('notInvite') : undefined"
        data-focus
        required
        maxlength="2000"
        spellcheck="false"
        autocomplete="off"
      />
      <AppNotice v-if="invite?.isLocal" tone="warning">{{ t('isLocal') }}</AppNotice>
    </template>
  </AppDialog>
</template>
