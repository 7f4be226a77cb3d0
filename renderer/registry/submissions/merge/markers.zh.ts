import { chineseLines } from '#renderer/ui/monaco/line-labels.ts';
import type { MARKERS, MergeKind } from '#shared/registry/merge/markers.ts';

const CHINESE_MARKERS: Record<(typeof MARKERS)[MergeKind][number], string> = {
  '<<<<<<< your unsaved edits': '<<<<<<< 你未保存的编辑',
  '======= your edits above, the newer version below': '======= 上方是你的编辑，下方是较新的版本',
  '>>>>>>> the newer version': '>>>>>>> 较新的版本',
  '<<<<<<< edited here': '<<<<<<< 在这里编辑的',
  '======= edited above, pushed below': '======= 上方是编辑的，下方是推送的',
  '>>>>>>> pushed': '>>>>>>> 推送的',
  '<<<<<<< your copy': '<<<<<<< 你的副本',
  '======= your copy above, the catalog below': '======= 上方是你的副本，下方是目录中的',
  '>>>>>>> the catalog': '>>>>>>> 目录中的',
};

export function translateConflictMarkers(): void {
  for (const [line, chinese] of Object.entries(CHINESE_MARKERS)) chineseLines.set(line, chinese);
}
