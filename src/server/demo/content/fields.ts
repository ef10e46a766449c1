import { storeFields } from '#server/door/fields/fields.ts';
import { changeRoster } from '#server/door/roster/tickets/changes.ts';
import { writeValues } from '#server/door/roster/tickets/values.ts';
import type { Hub } from '#server/platform/hub.ts';
import { fieldSchema, type FieldValues } from '#shared/fields.ts';
import { SAMPLE_GUESTS } from '#server/demo/guests.ts';

const DIETS = ['Vegetarian', 'Vegan', 'Gluten-free', 'No preference'];

const FIELDS = [
  { key: 'Title', italian: 'Titolo', type: 'title' },
  {
    key: 'Diet',
    italian: 'Dieta',
    type: 'choice',
    choices: DIETS,
    atDesk: true,
    atDoors: true,
    ofWalkIns: true,
  },
  { key: 'Gala dinner', italian: 'Cena di gala', type: 'yes-no', atDesk: true, personal: false },
  { key: 'Codice fiscale', type: 'fiscal-code', searchable: true },
  { key: 'Days', italian: 'Giorni', type: 'days', atDesk: true, personal: false },
  { key: 'Order', italian: 'Ordine', type: 'order', personal: false },
].map((field) => fieldSchema.parse(field));

function valuesOf(guest: number): FieldValues {
  const isSample = guest < SAMPLE_GUESTS.length;
  return {
    Diet: DIETS[guest % 7] ?? '',
    'Gala dinner': guest % 3 === 0 ? 'yes' : 'no',
    Order: `ES-${1000 + Math.floor(guest / 3)}`,
    Title: !isSample && guest % 9 === 0 ? 'Prof.' : '',
    // Among those who do not arrive on the first morning.
    Days: !isSample && (guest - SAMPLE_GUESTS.length) % 20 === 10 ? '2' : '',
  };
}

export function inventFields(hub: Hub, editionId: number): Promise<void> {
  return changeRoster(hub, editionId, async ({ db, touch }) => {
    await storeFields(db, editionId, FIELDS);
    const tickets = db.selectFrom('tickets').select('id').where('editionId', '=', editionId);
    for (const [guest, { id }] of (await tickets.orderBy('position').execute()).entries()) {
      await writeValues(db, id, valuesOf(guest));
      await touch(id);
    }
  });
}
