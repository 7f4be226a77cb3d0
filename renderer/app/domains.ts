import { delivery } from '#renderer/delivery/domain.ts';
import { identity } from '#renderer/identity/domain.ts';
import { mcp } from '#renderer/mcp/domain.ts';
import { personal } from '#renderer/personal/domain.ts';
import { platform } from '#renderer/platform/domain.ts';
import { registry } from '#renderer/registry/domain.ts';
import { trials } from '#renderer/trials/domain.ts';
import type { Domain } from '#renderer/platform/domain-types.ts';
import { app } from './domain.ts';

export const DOMAINS: Domain[] = [
  platform,
  identity,
  registry,
  mcp,
  delivery,
  personal,
  trials,
  app,
];
