import { z } from 'zod';

// Left to itself, zod tries `eval` as it builds a schema, which the page's policy forbids and reports.
z.config({ jitless: true });
