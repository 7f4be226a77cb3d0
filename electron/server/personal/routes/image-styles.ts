import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/personal/domain.ts';
import { handle } from '#server/platform/handle.ts';
import { imageStyleRoutes } from '#shared/personal/image-styles/routes.ts';

export function imageStyleHandlers(app: FastifyInstance, { imageStyles: styles }: Services): void {
  handle(app, imageStyleRoutes, {
    list: ({ query }) => styles.list(query),
    create: ({ caller, body }) => styles.create(caller, body),
    get: ({ params }) => styles.get(params.id),
    update: ({ caller, params, body }) => styles.update(caller, params.id, body),
    move: ({ caller, params, body }) => styles.move(caller, params.id, body),
    remove: ({ caller, params }) => styles.remove(caller, params.id),
    listOffered: ({ query }) => styles.listOffered(query),
    getOffered: ({ params }) => styles.getOffered(params.id),
    image: ({ caller, params }) => styles.image(params.id, caller.account.role === 'admin'),
  });
}
