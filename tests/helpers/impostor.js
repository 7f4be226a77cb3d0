// Run as a program: takes a registry's address with a certificate of its own, and prints all it is sent.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:tls';

const [certificateFile, keyFile, host, port] = process.argv.slice(2);

createServer({ cert: readFileSync(certificateFile), key: readFileSync(keyFile) }, (socket) => {
  socket.on('error', () => undefined);
  socket.on('data', (bytes) => {
    console.log(`received ${bytes}`);
    socket.end('HTTP/1.1 204 No Content\r\n\r\n');
  });
})
  .on('connection', () => console.log('connection'))
  .listen(Number(port), host, () => console.log('listening'));
