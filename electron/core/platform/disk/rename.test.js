import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { renameWithRetries } from './rename.ts';

test.for([
  ['win32', ['EPERM', 'EBUSY', 'EACCES'], { attempts: 4 }],
  ['win32', Array(20).fill('EPERM'), { attempts: 10, code: 'EPERM' }],
  ['win32', ['ENOENT'], { attempts: 1, code: 'ENOENT' }],
  ['linux', ['EPERM'], { attempts: 1, code: 'EPERM' }],
])(
  'on %s, a rename is tried again only while its error may pass (%#)',
  ([platform, codes, expected]) => {
    vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
    vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out');
    onTestFinished(() => {
      vi.restoreAllMocks();
      syncBuiltinESMExports();
    });
    const outcome = { attempts: 0 };
    vi.spyOn(fs, 'renameSync').mockImplementation(() => {
      const code = codes[outcome.attempts++];
      if (code) throw Object.assign(new Error(code), { code });
    });
    syncBuiltinESMExports();
    try {
      renameWithRetries('from', 'to');
    } catch ({ code }) {
      outcome.code = code;
    }
    expect(outcome).toEqual(expected);
  },
);
