// Preloaded into a command, which then finds no name but the LAN's, as where only a proxy resolves.
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';

dns.promises.lookup = async (host) => {
  if (host === 'lan.example.test') return [{ address: '127.0.0.1', family: 4 }];
  throw Object.assign(new Error(`getaddrinfo ENOTFOUND ${host}`), { code: 'ENOTFOUND' });
};
dns.lookup = (host, { all }, done) =>
  dns.promises
    .lookup(host === '127.0.0.1' ? 'lan.example.test' : host)
    .then((found) => (all ? done(null, found) : done(null, found[0].address, 4)), done);
syncBuiltinESMExports();
