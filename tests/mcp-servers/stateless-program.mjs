import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { statelessServer } from './stateless.js';

serveStdio(statelessServer, { legacy: 'reject' });
