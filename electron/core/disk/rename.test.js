import { renameSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renameWithRetries } from './rename.ts';

vi.mock('node:fs', () => ({ renameSync: vi.fn() }));

test.for([
  ['win32', ['EPERM', 'EBUSY', 'EACCES'], { attempts: 4 }],
  ['win32', Array(20).fill('EPERM'), { attempts: 10, code: 'EPERM' }],
  ['win32', ['ENOENT'], { attempts: 1, code: 'ENOENT' }],
  ['linux', ['EPERM'], { attempts: 1, code: 'EPERM' }],
])('on %s, a rename that meets %j ends as %j', ([platform, codes, expected]) => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
  onTestFinished(() => vi.restoreAllMocks());
  const outcome = { attempts: 0 };
  renameSync.mockImplementation(() => {
    const code = codes[outcome.attempts++];
    if (code) throw Object.assign(new Error(code), { code });
  });
  try {
    renameWithRetries('from', 'to');
  } catch ({ code }) {
    outcome.code = code;
  }
  expect(outcome).toEqual(expected);
});
