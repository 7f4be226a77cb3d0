import { ESLint } from 'eslint';

// The first reading of a component changes TypeScript's program, which then forgets every type that it
// had worked out. Reading them all before any rule asks for a type saves most of the time.
await new ESLint({ ruleFilter: () => false }).lintFiles('renderer/**/*.vue');

const eslint = new ESLint();
const results = await eslint.lintFiles('.');
const report = await (await eslint.loadFormatter()).format(results);
if (report) {
  console.error(report);
  process.exitCode = 1;
}
