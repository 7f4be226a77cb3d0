import { execFileSync } from 'node:child_process';
import os from 'node:os';

export function describeMachine() {
  const processor = `${os.cpus()[0]?.model.trim()}, ${os.availableParallelism()} cores`;
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GB`;
  const git = execFileSync('git', ['--version'], { encoding: 'utf8' }).trim();
  const system = `${os.type()} ${os.release()} ${os.arch()}, Node ${process.versions.node}, ${git}`;
  return `${processor}, ${memory}; ${system}; load ${os.loadavg()[0].toFixed(2)} at the start`;
}

/** Prints objects with the same keys as a Markdown table. */
export function printTable(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map((row) => Object.values(row).map(format))];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  for (const cells of lines.toSpliced(1, 0, rule)) {
    console.log(`| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
  console.log();
}

export function atMost(name, value, limit) {
  return { text: `${name}: ${format(value)}, goal at most ${limit}`, isMet: value <= limit };
}

export function atLeast(name, value, limit) {
  return { text: `${name}: ${format(value)}, goal at least ${limit}`, isMet: value >= limit };
}

export function printGoals(goals) {
  for (const { text, isMet } of goals) console.log(`${isMet ? 'met   ' : 'MISSED'} ${text}`);
}

function format(value) {
  return typeof value === 'number' ? value.toFixed(value < 10 ? 2 : 0) : value;
}
