import { watchDebounced } from '@vueuse/core';
import { onBeforeUnmount, reactive } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import type { Conversation } from '#shared/playground/schemas.ts';

const KEEPING = { debounce: 400, maxWait: 2000 };

/** The message that is being typed. Until it is sent, it is kept as the conversation's draft turn. */
export function useComposing(conversation: Conversation) {
  const { id, turns } = conversation;
  const draft = turns.find(({ state }) => state === 'draft');
  const message = reactive({
    text: draft?.text ?? '',
    kind: draft?.image ? ('image' as const) : ('chat' as const),
    styleId: draft?.image?.styleId ?? null,
  });
  const bodyOf = () => ({
    text: message.text,
    image: message.kind === 'image' ? { styleId: message.styleId } : undefined,
  });

  // One request at a time, or a late draft could bring back a message that has been sent.
  let queue: Promise<unknown> = Promise.resolve();
  let kept = message.text;
  function inTurn(request: () => Promise<void>) {
    const done = queue.then(request);
    // A draft that could not be kept is still in its field, and sending it will say why.
    queue = done.catch(() => undefined);
    return done;
  }

  const keep = () =>
    void inTurn(async () => {
      const body = { ...bodyOf(), draft: true };
      if (body.text === kept) return;
      await (body.text.trim() ? api.turns.send({ id, body }) : api.turns.discardDraft({ id }));
      kept = body.text;
    });
  watchDebounced(() => message.text, keep, KEEPING);
  onBeforeUnmount(keep);

  const send = useAction(() => {
    const body = bodyOf();
    return inTurn(async () => {
      await api.turns.send({ id, body });
      kept = '';
      if (message.text.startsWith(body.text)) message.text = message.text.slice(body.text.length);
    });
  });
  return { message, send };
}
