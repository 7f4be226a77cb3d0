import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { hashSecret, newSecret } from '#core/accounts/secrets.ts';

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

/** Adds a signed-in account, which no route makes. Returns its bearer token. */
export function addAccount(folder, role, status = 'active') {
  const [id, token] = [newSecret('acc_'), newSecret('sd_session_')];
  runSql(
    folder,
    'insert into account (id, name, role, status, created_at, updated_at) values (?, ?, ?, ?, 0, 0)',
    ...[id, role, role, status],
  );
  runSql(
    folder,
    `insert into account_tokens (id, account_id, kind, token_hash, expires_at, created_at)
     values (?, ?, 'session', ?, 8e15, 0)`,
    ...[newSecret('tok_'), id, hashSecret(token)],
  );
  return token;
}
