import type { Acting } from '#core/platform/audit/record.ts';
import type { Sharing, SharingSettings } from '#shared/identity/sharing/routes.ts';

/** The shared listener, as routes and the desktop app see it. */
export interface SharingControl {
  describe(): Sharing;
  update(actor: Acting, changes: Partial<SharingSettings>): Promise<Sharing>;
  /** Adjusts the listener to the network as it is now, as after a sleep. */
  refresh(): Promise<void>;
  close(): Promise<void>;
}
