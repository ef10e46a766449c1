import { saveField } from '#server/door/fields/fields.ts';
import { dayOf, DAY } from '#shared/time.ts';
import { startHub } from './hub.ts';

const DELEGATES = `First name,Last name,Email,Company,Ticket type,Barcode,Status,Diet,Codice fiscale,Giorni,Order,Secret
Maria,Rossi,maria@example.com,Farmalux S.p.A.,Full,MARIA-01,paid,Vegan,RSSMRA85T10A562S,,A-17,hidden
Li,Wei,li@example.com,FARMALUX SpA,Full,LI-00002,paid,Fish,,2,,
Noè,Pratolungo,noe@example.com,Altrove,Day,NOE-0003,paid,,,,A-17,
Oliver,Placeholder,oliver@example.com,Farmaluxe,Full,OLIVER-4,unpaid,,,,,`;

/** A two-day event that begins today. */
export async function startCongress(fields: object[] = []) {
  const event = await startHub({ guests: DELEGATES });
  const [startsOn, endsOn] = [0, DAY].map((ahead) => dayOf(event.clock() + ahead, 'Europe/Rome'));
  await event.hub.db.updateTable('editions').set({ startsOn, endsOn }).execute();
  const define = (input: object) => saveField(event.hub, { editionId: 1, input, isNew: false });
  for (const field of fields) await define(field);
  const types = await event.hub.db.selectFrom('ticketTypes').select(['name', 'id']).execute();
  const typeId = (name: string) => types.find((type) => type.name === name)!.id;
  const valuesOf = async (code: string) =>
    (await event.attendees()).find((row) => row.code === code)!.custom;
  return { event, define, typeId, valuesOf, days: [startsOn!, endsOn!] };
}
