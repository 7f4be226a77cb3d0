// Preloaded into another maker's client, so that a call to anywhere else ends it and fails the test.
import { Socket } from 'node:net';

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [{ host = '127.0.0.1' }] = args.flat();
  if (host !== '127.0.0.1') {
    console.error(`It tried to reach ${host}`);
    process.exit(99);
  }
  return connect.apply(this, args);
};
