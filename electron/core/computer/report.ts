import { eq } from 'drizzle-orm';
import { hostname } from 'node:os';
import { readOwner } from '../accounts/queries.ts';
import { THIS_COMPUTER } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { write } from '../database/write.ts';
import { addHoldings } from '../distribution/holdings.ts';
import { holdings } from '../distribution/tables.ts';
import { shortPathOf, type Home } from '../installs/home.ts';
import { listReceipts } from '../installs/receipts.ts';

/** A worker's task: lists the app's own installs beside those that other machines report. */
export function reportComputer(db: Database, { home, now }: { home: Home; now: number }) {
  const own = listReceipts(home).filter(({ by }) => by === 'app');
  const machine = hostname().replace(/\..*/, '');
  return write(db, () => {
    const reporter = { reporterId: THIS_COMPUTER.id, holder: readOwner(db).name };
    db.delete(holdings).where(eq(holdings.reporterId, reporter.reporterId)).run();
    for (const [scope, skills] of Map.groupBy(own, (receipt) => receipt.scope)) {
      addHoldings(db, reporter, { machine, place: shortPathOf(home, scope), skills }, now);
    }
  });
}
