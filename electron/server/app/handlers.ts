import type { FastifyInstance } from 'fastify';
import type { Services } from '#core/app/open-data-folder.ts';
import type { SharingControl } from '#server/identity/sharing/control.ts';
import { routes } from '#shared/app/contract.ts';
import type { Route } from '#shared/platform/api/route.ts';

type AddHandlers = (app: FastifyInstance, services: Services, sharing: SharingControl) => void;

/** Each file in a domain's `routes` folder exports one function that adds a feature's handlers. */
const FILES = import.meta.glob<Record<string, AddHandlers>>('../*/routes/*.ts', { eager: true });

/** Adds every feature's handlers. The server does not start while a declared route has none. */
export function addHandlers(...[app, services, sharing]: Parameters<AddHandlers>): void {
  const unhandled = new Set(
    Object.values<Record<string, Route>>(routes).flatMap((group) => Object.values(group)),
  );
  app.addHook('onRoute', ({ config }) => {
    if (config?.contract) unhandled.delete(config.contract);
  });
  for (const add of Object.values(FILES).flatMap((file) => Object.values(file))) {
    add(app, services, sharing);
  }
  app.addHook('onReady', () => {
    for (const { method, path } of unhandled) {
      throw new Error(`No file in electron/server/*/routes handles ${method} ${path}`);
    }
  });
}
