import { useEventListener } from '@vueuse/core';
import { onScopeDispose, reactive, ref, type Ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import { carriesFiles, droppedFiles, type PickedFile } from '#renderer/ui/dropped-files.ts';
import { toast } from '#renderer/ui/toast.ts';
import { fileNameOf } from '#shared/platform/files/manifest.ts';
import { INCOMING_JUNK_FILE } from '#shared/registry/files/junk-files.ts';
import { parentsOf } from '#shared/registry/files/portable-paths.ts';
import { KINDS } from '#shared/registry/kinds/kind.ts';
import { addFiles, isAt } from './file-changes.ts';
import { t } from './words.ts';
import type { WorkingCopy } from './working-copy.ts';

interface Target {
  path: string;
  isFolder: boolean;
}

const ROOT: Target = { path: '', isFolder: true };

/**
 * Handles dragging within `zone`. Files from outside go into the folder that they are dropped on;
 * one file dropped on a file replaces it. A row of the tree moves.
 */
export function useTreeDrops(
  zone: Readonly<Ref<HTMLElement | null>>,
  copy: WorkingCopy,
  move: (from: string, to: string) => void,
  mayReplace: (paths: string[]) => Promise<boolean> | undefined,
) {
  /** The path that is being dragged over, which is empty for the skill's own folder. */
  const overPath = ref<string>();
  let dragged: string | undefined;
  let withdrawUndo: (() => void) | undefined;
  onScopeDispose(() => withdrawUndo?.());

  const moving = useQuickAction((from: string, target: Target) => {
    const to = folderOf(target) + fileNameOf(from);
    if (!isAt(from)({ path: to })) move(from, to);
  });
  const adding = useQuickAction(
    async (files: AsyncIterable<PickedFile> | PickedFile[], target: Target = ROOT) => {
      const picked: PickedFile[] = [];
      const limit = KINDS[copy.kind()].maxFiles;
      for await (const file of files) {
        if (picked.push(file) > limit) {
          throw new Error(t('tooManyDropped', { limit }));
        }
      }
      if (picked.length === 0) throw new Error(t('nothingDropped'));
      const replaces = !target.isFolder && picked.length === 1 && !picked[0]?.path.includes('/');
      const placed = picked.map((file) => ({
        ...file,
        path: replaces ? target.path : folderOf(target) + file.path,
      }));
      if (!(await mayReplace(placed.map(({ path }) => path)))) return;
      const { replaced, undo } = await addFiles(copy, placed);
      if (!replaced[0]) return;
      withdrawUndo = toast(t('replaced', { count: replaced.length, path: replaced[0].path }), {
        action: { label: t('undo'), run: undo },
      });
    },
  );

  const listen = (
    name: 'dragstart' | 'dragend' | 'dragenter' | 'dragover' | 'dragleave' | 'drop',
    handle: (event: DragEvent) => void,
  ) => useEventListener(zone, name, handle, { capture: true });
  const isOurs = (event: DragEvent) => dragged !== undefined || carriesFiles(event);

  listen('dragstart', (event) => (dragged = targetOf(event).path || undefined));
  listen('dragend', () => (dragged = undefined));
  listen('dragleave', () => (overPath.value = undefined));
  listen('dragenter', (event) => isOurs(event) && event.preventDefault());
  listen('dragover', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    const target = targetOf(event);
    overPath.value = dragged ? folderOf(target).slice(0, -1) : target.path;
  });
  listen('drop', (event) => {
    if (!isOurs(event) || !event.dataTransfer) return;
    event.preventDefault();
    event.stopPropagation();
    if (dragged) void moving.run(dragged, targetOf(event));
    else void adding.run(droppedFiles(event.dataTransfer, INCOMING_JUNK_FILE), targetOf(event));
    overPath.value = dragged = undefined;
  });
  return reactive({ overPath, adding });
}

function targetOf({ target }: DragEvent): Target {
  const row = target instanceof Element ? target.closest<HTMLElement>('[data-path]') : null;
  return row ? { path: row.dataset.path ?? '', isFolder: 'folder' in row.dataset } : ROOT;
}

/** Returns the folder of a drop, which is empty or has a final slash. */
function folderOf({ path, isFolder }: Target): string {
  const folder = isFolder ? path : parentsOf(path).at(-1);
  return folder ? `${folder}/` : '';
}
