import { getTableName } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DOMAINS } from '#core/app/domains.ts';
import { wire } from '#core/app/wiring.ts';
import { accounts } from '#core/identity/accounts/tables.ts';
import { publishKeys } from '#core/identity/keys/tables.ts';
import { connect } from '#core/platform/database/connection.ts';
import { migrate } from '#core/platform/database/migrate.ts';
import { write } from '#core/platform/database/write.ts';
import { attachListeners, defineHook } from '#core/platform/hooks.ts';
import { settings } from '#core/platform/settings/tables.ts';

function openDatabase() {
  const db = connect(':memory:');
  migrate(db, 'migrations');
  const announced = [];
  wire(db, (topics) => announced.push(topics.toSorted()));
  return { db, announced };
}

const times = { createdAt: 1, updatedAt: 1 };

test('every table belongs to exactly one domain', () => {
  const { db } = openDatabase();
  const stored = db.$client
    .pragma('table_list')
    .filter(
      ({ schema, type, name }) =>
        schema === 'main' && type === 'table' && !/^(sqlite|_)_/.test(name),
    )
    .map(({ name }) => name);
  const declared = DOMAINS.flatMap(({ tables }) => tables).map(({ table }) => getTableName(table));
  expect(declared.toSorted()).toEqual(stored.toSorted());
});

test('a commit announces the tables that changed, cascades included, and nothing else', async () => {
  const { db, announced } = openDatabase();
  await write(db, (tx) => {
    tx.insert(accounts)
      .values({ id: 'a', name: 'A', nameKey: 'a', ...times })
      .run();
    tx.insert(publishKeys)
      .values({ id: 'k', name: 'K', keyHash: 'h', keyPrefix: 'p', accountId: 'a', ...times })
      .run();
  });
  await write(db, (tx) => tx.delete(settings).run());
  await write(db, (tx) => tx.delete(accounts).run());
  expect(announced).toEqual([
    ['accounts', 'keys'],
    ['accounts', 'keys'],
  ]);
});

test('a listener that throws undoes the change, which is then never announced', async () => {
  const { db, announced } = openDatabase();
  const happened = defineHook('happened');
  attachListeners(db, [
    happened.on(() => {
      throw new Error('refused');
    }),
  ]);
  const change = write(db, (tx) => {
    tx.insert(settings).values({ name: 'a', value: 1 }).run();
    happened.emit(tx, {});
  });
  await expect(change).rejects.toThrow('refused');
  await write(db, (tx) =>
    tx
      .insert(accounts)
      .values({ id: 'a', name: 'A', nameKey: 'a', ...times })
      .run(),
  );
  expect(db.select().from(settings).all()).toEqual([]);
  expect(announced).toEqual([['accounts']]);
});

test('a hook is never skipped silently on a connection that has no listeners', async () => {
  const emitting = write(connect(':memory:'), (tx) => defineHook('happened').emit(tx, {}));
  await expect(emitting).rejects.toThrow('happened needs a connection with listeners');
});
