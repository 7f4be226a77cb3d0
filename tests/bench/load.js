import { connect } from 'node:net';

const CONNECTIONS = 16;
const DURATION_MS = 4000;

/**
 * Whole downloads a second, of a file of a known size. It reads the sockets itself, since an HTTP
 * client for Node costs as much as the server does, and they share the machine.
 */
export async function downloadRate(address, size) {
  const start = performance.now();
  const counts = await Promise.all(
    Array.from({ length: CONNECTIONS }, () =>
      keepDownloading(new URL(address), size, start + DURATION_MS),
    ),
  );
  return counts.reduce((sum, count) => sum + count) / ((performance.now() - start) / 1000);
}

function keepDownloading({ hostname, port, host, pathname }, size, until) {
  const request = `GET ${pathname} HTTP/1.1\r\nHost: ${host}\r\n\r\n`;
  let [count, missing] = [0, 0];
  return new Promise((resolve, reject) => {
    function read(length, buffer) {
      if (missing === 0) {
        const head = buffer.toString('latin1', 0, buffer.indexOf('\r\n\r\n') + 4);
        const isWhole =
          head.startsWith('HTTP/1.1 200') &&
          head.toLowerCase().includes(`content-length: ${size}\r`);
        if (!isWhole) return void socket.destroy(new Error(`${host} answered ${head}`));
        missing = head.length + size;
      }
      missing -= length;
      if (missing > 0) return;
      count += 1;
      if (performance.now() < until) socket.write(request);
      else socket.end(() => resolve(count));
    }
    const socket = connect({
      host: hostname,
      port,
      onread: { buffer: Buffer.alloc(2 ** 16), callback: read },
    });
    socket.on('error', reject).on('end', () => reject(new Error(`${host} hung up`)));
    socket.write(request);
  });
}
