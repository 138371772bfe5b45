import { createServer } from '../../src/server/server.js';

const server = await createServer({ page: new URL('../../dist/web/', import.meta.url) });
console.log(`${await server.listen({ host: '127.0.0.1', port: 0 })}/`);
