import { delivery } from '#core/delivery/domain.ts';
import { identity } from '#core/identity/domain.ts';
import { mcp } from '#core/mcp/domain.ts';
import { personal } from '#core/personal/domain.ts';
import { platform } from '#core/platform/domain.ts';
import { registry } from '#core/registry/domain.ts';
import { trials } from '#core/trials/domain.ts';

/** The domains are listed in order: each may import only those before it. */
export const DOMAINS = [platform, identity, registry, mcp, delivery, personal, trials] as const;
