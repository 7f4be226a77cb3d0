import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Runs one statement on a data folder's database. Returns the rows, if it has any. */
export function runSql(folder, sql, ...values) {
  const sqlite = new Sqlite(join(folder, 'skilldesk.db'));
  try {
    const statement = sqlite.prepare(sql);
    return statement.reader ? statement.all(values) : statement.run(values);
  } finally {
    sqlite.close();
  }
}

export const countOf = (folder, table) => runSql(folder, `select count(*) n from ${table}`)[0].n;
