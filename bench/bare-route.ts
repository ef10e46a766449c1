// The baseline for check-ins: a route that does one durable insert and nothing else.
import { join } from 'node:path';
import { fastify } from 'fastify';
import { openSqlite } from '#sqlite/open.ts';

const sqlite = openSqlite(join(process.argv[2]!, 'bare.db'), ['CREATE TABLE scans (body text)']);
const insert = sqlite.prepare('INSERT INTO scans VALUES (?)');
const app = fastify().post('/', (request) => insert.run(JSON.stringify(request.body)));
console.log(await app.listen({ host: '127.0.0.1', port: 0 }));
