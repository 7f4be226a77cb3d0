import { reactive, shallowRef } from 'vue';
import { useQuickAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';

type Side = 'before' | 'after';

export type Reordering = ReturnType<typeof useReordering>;

/** Dragging rows into the catalog's order. */
export function useReordering() {
  let draggedId: string | undefined;
  const target = shallowRef<{ id: string; side: Side }>();
  const move = useQuickAction((id: string, side: Side, otherId: string) =>
    api.library.move({ id, body: side === 'before' ? { before: otherId } : { after: otherId } }),
  );

  function over(event: DragEvent, id: string) {
    if (!draggedId) return;
    event.preventDefault();
    const { top, height } = (event.currentTarget as Element).getBoundingClientRect();
    target.value = { id, side: event.clientY < top + height / 2 ? 'before' : 'after' };
  }

  function end() {
    draggedId = target.value = undefined;
  }

  function drop() {
    if (draggedId && target.value) void move.run(draggedId, target.value.side, target.value.id);
    end();
  }
  return reactive({ target, move, start: (id: string) => (draggedId = id), over, drop, end });
}
