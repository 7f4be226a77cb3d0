// The least that an app of this kind can do: a window shows one row that Fastify read from SQLite.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { app, BrowserWindow } from 'electron';
import Fastify from 'fastify';

const PAGE = `<main></main><script type="module">
  document.querySelector('main').innerHTML = '<button>' + await (await fetch('/row')).text();
</script>`;

const folder = process.env.SKILLDESK_DATA;
app.setPath('userData', join(folder, 'window'));

app.whenReady().then(async () => {
  const sqlite = new Sqlite(join(folder, 'minimal.db'));
  sqlite.pragma('journal_mode = WAL');
  const server = Fastify();
  server.get('/', (_request, reply) => reply.type('text/html').send(PAGE));
  server.get('/row', () => sqlite.prepare('select sqlite_version()').pluck().get());
  const url = await server.listen({ host: '127.0.0.1', port: Number(process.env.SKILLDESK_PORT) });
  await new BrowserWindow({ width: 1360, height: 860 }).loadURL(url);
});
