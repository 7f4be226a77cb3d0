import { explainFaults } from '#core/platform/disk/file-errors.ts';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import type { Home } from '../installer/home.ts';
import { allOrNone } from '../installer/swap.ts';
import { applyParts, recordSettled } from '../parts/apply.ts';
import type { PluginPlan } from './plan.ts';
import { setPluginReceipt, type PluginReceipt } from './receipts.ts';

/**
 * Carries out the plans, all or none, and returns the copies that were kept. What is about to be
 * written is noted first, so that the run after a crash knows it for its own and finishes the work.
 */
export function applyPlugins(home: Home, plans: PluginPlan[], isRecall = false): Kept[] {
  return explainFaults(() => {
    const kept = allOrNone((onFailure) => {
      for (const plan of plans) {
        const { installation, earlier, record, changes } = plan;
        if (!record || changes.length === 0) continue;
        const unfinished = [...(earlier?.unfinished ?? []), record.parts];
        const known = earlier ?? receiptOf(plan);
        setPluginReceipt(home, installation, known && { ...known, unfinished });
        onFailure(() => setPluginReceipt(home, installation, earlier));
      }
      return applyParts(
        home,
        plans.flatMap(({ changes }) => changes),
        isRecall,
      );
    });
    for (const plan of plans) {
      recordSettled(home, plan.settled);
      setPluginReceipt(home, plan.installation, receiptOf(plan));
    }
    return kept;
  });
}

function receiptOf({
  installation: { scope, name, by },
  record,
}: PluginPlan): PluginReceipt | undefined {
  return record && { scope, name, by, ...record };
}
