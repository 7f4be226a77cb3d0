// Preloaded into server-everything, which would listen on every interface and never tell its port.
const { Server } = require('node:net');

const { listen } = Server.prototype;
Server.prototype.listen = function (_port, ...rest) {
  this.once('listening', () => console.log(`port ${this.address().port}`));
  return listen.call(this, 0, '127.0.0.1', ...rest);
};
