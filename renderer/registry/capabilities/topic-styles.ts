import {
  Braces,
  CloudDownload,
  CloudUpload,
  EyeOff,
  FilePen,
  Globe,
  KeyRound,
  Package,
  PackagePlus,
  SquareTerminal,
  Trash2,
  Variable,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { CardLine } from '#shared/registry/capabilities/summary.ts';

/** What `standsOut` is no verdict. It is what a reviewer most often wants to look at. */
export const TOPIC_STYLES: Record<CardLine['topic'], { icon: Component; standsOut?: true }> = {
  unread: { icon: EyeOff, standsOut: true },
  instructions: { icon: CloudDownload, standsOut: true },
  sends: { icon: CloudUpload, standsOut: true },
  credentials: { icon: KeyRound, standsOut: true },
  dynamic: { icon: Braces, standsOut: true },
  pinnedInstructions: { icon: CloudDownload },
  calls: { icon: Globe },
  installs: { icon: PackagePlus },
  writes: { icon: FilePen },
  deletes: { icon: Trash2 },
  runs: { icon: SquareTerminal },
  pinnedInstalls: { icon: PackagePlus },
  needs: { icon: Package },
  variables: { icon: Variable },
};
