import type { Served } from '#core/registry/catalog/served.ts';
import type { Release } from '#shared/delivery/channels/schemas.ts';
import { alwaysLoadedCost } from '#shared/registry/skill-md/tokens.ts';

export function asRelease<Skill extends Served>(skill: Skill): Skill & Release {
  return { ...skill, tokenCost: alwaysLoadedCost(skill) };
}
