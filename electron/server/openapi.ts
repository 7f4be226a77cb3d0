import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import type { Route } from '#shared/api/route.ts';
import { routes } from '#shared/api/routes.ts';
import { VERSION } from '#shared/app/version.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    contract?: Route;
  }
}

const bearer = (description: string) => ({ type: 'http', scheme: 'bearer', description }) as const;

export async function describeApi(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Skilldesk', version: VERSION },
      tags: Object.keys(routes).map((name) => ({ name })),
      components: {
        securitySchemes: {
          key: bearer('A publish key, sk_pub_…'),
          install: bearer('An install token, as `token` in the path and in no header'),
          installer: bearer('An install token, sd_install_…'),
          account: bearer("Any account's token"),
          admin: bearer("An admin's token"),
          owner: bearer("The owner's token, at the local address"),
        },
      },
    },
    transform(input) {
      const contract = input.route.config?.contract;
      if (!contract) return { url: input.url, schema: { hide: true } };
      const { access, upload } = contract;
      const schema = {
        ...input.schema,
        tags: [featureOf(contract)],
        security: access === 'public' ? [] : [{ [access]: [] }],
        ...(upload && { consumes: [upload.mediaType], body: upload.schema }),
      };
      return jsonSchemaTransform({ ...input, schema });
    },
  });
}

function featureOf(route: Route): string {
  const [name = ''] =
    Object.entries(routes).find(([, feature]) => Object.values(feature).includes(route)) ?? [];
  return name;
}
