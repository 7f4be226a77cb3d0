// Left to itself, zod tries `eval` as it builds a schema, which the page's policy forbids and reports.
// It reads this when it loads, which is only once a view needs it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
