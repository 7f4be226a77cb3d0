import { defineOutlet } from '#renderer/platform/extensions.ts';
import type { PublishKey } from '#shared/identity/keys/routes.ts';

/** Further sections of an account's own access settings. */
export const MoreAccessSettings = defineOutlet();

/** A dialog that follows the disabling of a key which has items pending. */
export const AfterKeyDisabled = defineOutlet<{ publishKey: PublishKey; onClose: () => void }>();
