import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/personal/domain.ts';
import type { Copying } from '#core/personal/own-items/copies.ts';
import type { Acting } from '#core/platform/audit/record.ts';
import { handle } from '#server/platform/handle.ts';
import {
  ownPromptRoutes,
  ownServerRoutes,
  ownSkillRoutes,
} from '#shared/personal/own-items/routes.ts';
import type { OwnQuery, SourceUpdate, TakeUpdate } from '#shared/personal/own-items/schemas.ts';
import type { Page } from '#shared/platform/api/list.ts';

interface Items<Created, Changes, Item> {
  list(actor: Acting, query: OwnQuery): Page<Item>;
  get(actor: Acting, id: string): Item;
  create(actor: Acting, fields: Created): Promise<Item>;
  copy(actor: Acting, wanted: Copying): Promise<{ item: Item; leftBehind: string[] }>;
  update(actor: Acting, id: string, changes: Changes): Promise<Item>;
  remove(actor: Acting, id: string): Promise<void>;
  sourceUpdate(actor: Acting, id: string): Promise<SourceUpdate>;
  takeUpdate(actor: Acting, id: string, wanted: TakeUpdate): Promise<Item>;
}

interface Call<Body = unknown> {
  caller: Acting;
  body: Body;
}
type CallOn<Body = unknown> = Call<Body> & { params: { id: string } };

function itemHandlers<Created, Changes, Item>(items: Items<Created, Changes, Item>) {
  return {
    list: ({ caller, query }: Call & { query: OwnQuery }) => items.list(caller, query),
    create: ({ caller, body }: Call<Created>) => items.create(caller, body),
    copy: ({ caller, body }: Call<Copying>) => items.copy(caller, body),
    get: ({ caller, params }: CallOn) => items.get(caller, params.id),
    update: ({ caller, params, body }: CallOn<Changes>) => items.update(caller, params.id, body),
    remove: ({ caller, params }: CallOn) => items.remove(caller, params.id),
    sourceUpdate: ({ caller, params }: CallOn) => items.sourceUpdate(caller, params.id),
    takeUpdate: ({ caller, params, body }: CallOn<TakeUpdate>) =>
      items.takeUpdate(caller, params.id, body),
  };
}

export function ownItemHandlers(app: FastifyInstance, services: Services): void {
  const { ownSkills, ownPrompts, ownServers, proposals, mcp } = services;

  handle(app, ownPromptRoutes, itemHandlers(ownPrompts));

  handle(app, ownSkillRoutes, {
    ...itemHandlers(ownSkills),
    async propose({ caller, params, body }) {
      await proposals.propose(caller, params.id, body.message);
      return ownSkills.get(caller, params.id);
    },
    async withdraw({ caller, params }) {
      await proposals.withdraw(caller, params.id);
      return ownSkills.get(caller, params.id);
    },
  });

  const server = ({ caller, params }: CallOn) => ownServers.get(caller, params.id);
  handle(app, ownServerRoutes, {
    ...itemHandlers(ownServers),
    sync: (call) => mcp.sync(call.caller, server(call).id).then(() => server(call)),
    review: (call) => mcp.review(call.caller, server(call).id),
    accept: (call) => mcp.accept(call.caller, server(call).id, call.body).then(() => server(call)),
    export: ({ caller, query }) => ownServers.export(caller, query),
  });
}
