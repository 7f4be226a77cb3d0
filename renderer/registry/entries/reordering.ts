import { until } from '@vueuse/core';
import { shallowRef } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import type { PagedList } from '#renderer/platform/paged-list.ts';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import type { Place } from '#shared/registry/catalog/entries.ts';

type Side = 'before' | 'after';

export type Move = (input: { id: string; body: Place }) => unknown;

interface Reorderable<Row extends object> {
  list: PagedList<Row>;
  /** Undefined while the list is not in the catalog's order. */
  move: () => Move | undefined;
  openId: () => string | undefined;
  reveal: (index: number) => void;
}

const REFRESH_MS = 5000;
const DROP_LINE = 'before:absolute before:inset-x-0 before:h-0.5 before:bg-accent';
const DROP_SIDES = { before: 'before:top-0', after: 'before:bottom-0' };

/** Puts rows into the catalog's order, by dragging or with Shift+J and K. Returns each row's attributes. */
export function useReordering<Row extends { id: string }>(options: Reorderable<Row>) {
  const { list, move, openId, reveal } = options;
  let draggedId: string | undefined;
  const target = shallowRef<{ id: string; side: Side }>();
  const moving = useQuickAction((id: string, side: Side, otherId: string) =>
    move()?.({ id, body: side === 'before' ? { before: otherId } : { after: otherId } }),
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
    if (draggedId && target.value) void moving.run(draggedId, target.value.side, target.value.id);
    end();
  }

  /** Each step waits for the last, whose result says who the next neighbour is. */
  let nudging = Promise.resolve();
  function nudge(step: 1 | -1) {
    const id = openId();
    nudging = nudging.then(async () => {
      const index = list.indexOf(id);
      const neighbour = list.rowAt(index + step);
      if (!move() || index < 0 || !id || !neighbour) return;
      await moving.run(id, step < 0 ? 'before' : 'after', neighbour.id);
      await until(() => list.fresh).toBe(true, { timeout: REFRESH_MS });
      reveal(list.indexOf(id));
    });
  }
  useShortcuts({ J: () => nudge(1), K: () => nudge(-1) });

  return (id: string) => ({
    draggable: move() !== undefined,
    class: target.value?.id === id ? `${DROP_LINE} ${DROP_SIDES[target.value.side]}` : '',
    onDragstart: () => (draggedId = id),
    onDragenter: (event: DragEvent) => over(event, id),
    onDragover: (event: DragEvent) => over(event, id),
    onDrop: drop,
    onDragend: end,
  });
}
