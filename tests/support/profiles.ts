import { newRecordId } from '#shared/codes.ts';
import type { TestHub } from './hub.ts';

export const TICKETS = `Nome;Cognome;Email;Azienda;Barcode;Sigillo fiscale;Prezzo (€);Aliquota IVA;Codice fiscale;Data di emissione;Pass code;Event type;Dieta
美咲;Przykładowa;misaki@example.com;Esempio;MISAKI-01;A1B2C3D4;120,00;22%;XXXYYY00A00A000A;01/03/2027;P-7;Congresso;vegana
Bo;Due;bo@example.com;;BO-000002;;;;;;;;`;

/** A participant whose account holds this ticket. */
export async function holderOf(event: TestHub, code: string) {
  const member = await event.member('participant');
  const ticketId = await event.ticketId(code);
  await event.hub.db
    .updateTable('tickets')
    .set({ accountId: member.id })
    .where('id', '=', ticketId)
    .execute();
  return { ...member, ticketId };
}

/** Overwrites some settings of the only site, or of its only edition. */
export async function configure(event: TestHub, table: 'sites' | 'editions', changes: object) {
  const { db } = event.hub;
  const { settings } = await db.selectFrom(table).select('settings').executeTakeFirstOrThrow();
  const merged = JSON.stringify({ ...JSON.parse(settings), ...changes });
  await db.updateTable(table).set({ settings: merged }).execute();
}

/** Returns the way to undo it. */
export async function checkIn(event: TestHub, code: string) {
  const { token } = await event.member('desk-supervisor');
  const scanId = newRecordId();
  const scan =
    'mutation ($input: DeskScanInput!) { deskScan(editionId: 1, input: $input) { verdict } }';
  await event.ask(scan, { input: { scanId, readings: [code] } }, token);
  return async () =>
    event.ask(
      `mutation { undoScan(editionId: 1, ticketId: "${await event.ticketId(code)}", scanId: "${scanId}") }`,
      {},
      token,
    );
}
