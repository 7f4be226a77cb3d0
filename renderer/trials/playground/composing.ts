import { watchDebounced } from '@vueuse/core';
import { onBeforeUnmount, reactive, watch } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import { useKeptText } from '#renderer/platform/kept-text.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import type { Conversation } from '#shared/trials/playground/schemas.ts';
import { api } from '../api.ts';

interface Message {
  text: string;
  kind: 'chat' | 'image';
  styleId: string | null;
}

const KEEPING = { debounce: 400, maxWait: 2000 };

/**
 * The message that is being typed. Until it is sent, it is kept as the conversation's draft turn,
 * and whatever the server does not have yet is kept in the tab.
 */
export function useComposing(conversation: Conversation) {
  const { id, turns } = conversation;
  const draft = turns.find(({ state }) => state === 'draft');
  // The Library's link to a new conversation names the image style to start with.
  const linkedStyleId = (turns.length === 0 && useUrlValue('style').value) || null;
  const message = reactive<Message>({
    text: draft?.text ?? '',
    kind: draft?.image || linkedStyleId ? 'image' : 'chat',
    styleId: draft?.image?.styleId ?? linkedStyleId,
  });
  const bodyOf = () => ({
    text: message.text,
    image: message.kind === 'image' ? { styleId: message.styleId } : undefined,
  });
  const current = () => (message.text ? JSON.stringify(bodyOf()) : '');
  let onServer = current();
  let isSending = false;

  const inTab = useKeptText(`message:${id}`);
  if (inTab.value) {
    const left = JSON.parse(inTab.value) as { message: Message; isSending: boolean };
    const lastSent = turns.findLast(({ state }) => state !== 'draft');
    if (!left.isSending || lastSent?.text !== left.message.text) {
      Object.assign(message, left.message);
    }
  }
  function keepInTab() {
    inTab.value = current() === onServer ? '' : JSON.stringify({ message, isSending });
  }
  watch(current, keepInTab, { flush: 'sync', immediate: true });

  // Requests are sent one at a time, or a late draft could bring back a message that has been sent.
  let queue: Promise<unknown> = Promise.resolve();
  function enqueue(request: () => Promise<void>) {
    const done = queue.then(request).finally(keepInTab);
    // A draft that could not be kept is still in its field, and sending it will say why.
    queue = done.catch(() => undefined);
    return done;
  }

  const keepOnServer = () =>
    void enqueue(async () => {
      const [body, typed] = [{ ...bodyOf(), draft: true }, current()];
      if (typed === onServer) return;
      await (body.text.trim() ? api.turns.send({ id, body }) : api.turns.discardDraft({ id }));
      onServer = typed;
    });
  watchDebounced(current, keepOnServer, { ...KEEPING, immediate: current() !== onServer });
  onBeforeUnmount(keepOnServer);

  const send = useAction(() => {
    const body = bodyOf();
    return enqueue(async () => {
      isSending = true;
      keepInTab();
      await api.turns.send({ id, body }).finally(() => (isSending = false));
      onServer = '';
      if (message.text.startsWith(body.text)) message.text = message.text.slice(body.text.length);
    });
  });
  return { message, send };
}
