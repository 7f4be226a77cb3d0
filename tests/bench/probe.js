// Preloaded into the server under test, so that the product needs no hooks for being measured.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread } from 'node:worker_threads';

const SAMPLE_MS = 5;
/** The server is at rest once all its threads together use under a tenth of a core for this long. */
const REST_MS = 50;
/** Under a profiler it never rests. */
const REST_TIMEOUT_MS = 500;

const delays = monitorEventLoopDelay({ resolution: 1 });
let startBytes, peakBytes, sampler, workedMs, longestWorkMs;

const commands = {
  async start() {
    startBytes = peakBytes = process.memoryUsage.rss();
    [workedMs, longestWorkMs] = [threadWorkMs(), 0];
    sampler = setInterval(sample, SAMPLE_MS);
    delays.reset();
    delays.enable();
    // A delay is the gap between two ticks, so a stall before the first tick would go unseen.
    while (delays.count === 0) await sleep(1);
    return {};
  },
  /** Waits for work that follows an answer, so that it is watched and slows no other contender. */
  async stop() {
    const deadline = performance.now() + REST_TIMEOUT_MS;
    while ((await isWorking()) && performance.now() < deadline);
    delays.disable();
    clearInterval(sampler);
    const [startMb, peakMb] = [startBytes, peakBytes].map((bytes) => bytes / 2 ** 20);
    return { stallMs: delays.max / 1e6, workMs: longestWorkMs, startMb, peakMb };
  },
};

/** Processor time, which leaves out the time for which the system ran something else. */
function threadWorkMs() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

function sample() {
  const before = workedMs;
  workedMs = threadWorkMs();
  longestWorkMs = Math.max(longestWorkMs, workedMs - before);
  peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
}

async function isWorking() {
  const before = process.cpuUsage();
  await sleep(REST_MS);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 > REST_MS / 10;
}

if (isMainThread) {
  process.on('message', async (name) => process.send(await commands[name]()));
  process.channel.unref();
}
