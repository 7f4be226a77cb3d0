import { delivery } from '#core/delivery/domain.ts';
import { identity } from '#core/identity/domain.ts';
import { mcp } from '#core/mcp/domain.ts';
import { personal } from '#core/personal/domain.ts';
import { platform } from '#core/platform/domain.ts';
import { registry } from '#core/registry/domain.ts';
import { trials } from '#core/trials/domain.ts';

/** In the order in which they may import each other. */
export const DOMAINS = [platform, identity, registry, mcp, delivery, personal, trials] as const;
