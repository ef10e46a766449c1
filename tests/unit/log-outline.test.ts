import { expect, test } from 'vitest';
import { outlineOf } from '#main/log-outline.ts';

test("the log's outline says when and where, and quotes no message or folder", () => {
  const log = `[2027-03-01 09:00:00.000] [info]  Started
[2027-03-01 09:00:01.000] [error] SqliteError: maria@example.com is listed twice (SQLITE_CONSTRAINT)
    at insertTicket (file:///home/maria/foyer/out/main/chunk-hub.js:120:7)
    at async C:\\Users\\Maria\\index.js:9:1
[2027-03-01 09:00:02.000] [error] Maria Rossi at home.js:1 error.disk_full
`;
  const outline = outlineOf(log);
  expect(outline).toMatchObject([
    { at: '2027-03-01 09:00:00.000', kind: 'Started' },
    {
      kind: 'SqliteError',
      codes: ['SQLITE_CONSTRAINT'],
      frames: ['chunk-hub.js:120', 'index.js:9'],
    },
    { level: 'error', kind: null, codes: ['error.disk_full'], frames: [] },
  ]);
  expect(JSON.stringify(outline)).not.toMatch(/maria/i);
});
