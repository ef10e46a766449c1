import { expect, test } from 'vitest';
import { scansUploadPath, writeScansFile } from '#shared/scans-file.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { startStation } from '#support/station.ts';

test("O9: an admin imports a cut-off station's file, under that station's name, once", async () => {
  const event = await startHub({ guests: GUESTS });
  const desk = await startStation(event, { autoPrint: 'never' });
  desk.network.become('down');
  await desk.scan('MARIA-01');
  const file = writeScansFile(desk.station.credential.stationId, desk.station.journal.pending());
  const admin = await event.member('admin');
  async function upload(body: string, token = admin.token, editionId = event.editionId) {
    const headers = { authorization: `Bearer ${token}` };
    const reply = await fetch(event.origin + scansUploadPath(editionId), {
      method: 'POST',
      headers,
      body,
    });
    const answer = await reply.json();
    return answer.errors?.[0].message ?? answer;
  }

  const elsewhere = (await event.addSite('Other', 'other.example.com')).editionId;
  const itsAdmin = await event.member('admin', elsewhere);
  expect(await upload(file, desk.staff.token)).toBe('error.access_denied');
  expect(await upload(file, itsAdmin.token, elsewhere)).toBe('error.scans_of_another_event');
  expect(await upload(file.slice(0, -9))).toBe('error.not_a_scans_file');
  expect(await upload(file.replace('"format":1', '"format":2'))).toBe('error.scans_file_too_new');
  expect(await event.scans()).toEqual([]);

  // Enough bad records in front to put the good one in a second batch.
  const padded = await upload(file.replace('"operations":[', `"operations":[${'{},'.repeat(250)}`));
  expect(padded).toEqual({
    station: 'Desk 1',
    taken: 1,
    redated: 0,
    refused: { 'error.invalid_input': 250 },
  });
  expect(await upload(file)).toMatchObject({ taken: 1 });
  expect(await event.scans()).toMatchObject([
    { code: 'MARIA-01', verdict: 'admitted', station: 'Desk 1', operator: desk.staff.email },
  ]);
});
