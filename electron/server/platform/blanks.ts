import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

/** Scripts and HTTP libraries send blanks where they mean to send nothing. */
export function ignoreBlanks(app: FastifyInstance): void {
  // A client that calls every request JSON does so for those without a body too.
  app.addHook('onRequest', ({ headers }, _reply, done) => {
    const hasBody = Number(headers['content-length']) > 0 || 'transfer-encoding' in headers;
    if (!hasBody) delete headers['content-type'];
    done();
  });

  // `?status=&limit=` asks for the defaults. This holds only for reads: a blank `dryRun` must not
  // push for real.
  app.addHook('preValidation', (request, _reply, done) => {
    const { contract } = request.routeOptions.config;
    if (contract?.method === 'GET' && contract.query) {
      const { shape } = contract.query;
      const given = Object.entries(request.query as Record<string, unknown>);
      request.query = Object.fromEntries(
        given.filter(([name, value]) => value !== '' || takesBlank(shape[name] as z.ZodType)),
      );
    }
    done();
  });
}

/** For free text, a blank is a value like any other. */
function takesBlank(parameter: z.ZodType = z.never()): boolean {
  return parameter.safeParse('').data === '';
}
