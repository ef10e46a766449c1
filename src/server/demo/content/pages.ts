import type { Hub } from '#server/platform/hub.ts';
import type { PageText } from '#shared/pages.ts';
import { savePage } from '#server/app/pages/pages.ts';

const VENUE: PageText[] = [
  {
    locale: 'en-US',
    title: 'The venue',
    body: `We are at the **Palazzo degli Esempi**, Via Inventata 1. Doors open at 8:30.

## Getting here

- **By train:** ten minutes on foot from the central station.
- **By tram:** line 0, to the last stop.
- **By bicycle:** there are racks in the courtyard.

## Wi-Fi

Join \`esempio-guests\`. It needs no password.

## Accessibility

Every room can be reached without steps. Ask at registration for a reserved seat.`,
  },
  {
    locale: 'it',
    title: 'La sede',
    body: `Ci trovi al **Palazzo degli Esempi**, in via Inventata 1. Si entra dalle 8:30.

## Come arrivare

- **In treno:** dieci minuti a piedi dalla stazione centrale.
- **In tram:** linea 0, fino al capolinea.
- **In bici:** le rastrelliere sono in cortile.

## Wi-Fi

Collegati a \`esempio-guests\`. Non serve la password.

## Accessibilità

Tutte le sale sono raggiungibili senza gradini. Per un posto riservato chiedi all’accoglienza.`,
  },
];

const QUESTIONS: PageText[] = [
  {
    locale: 'en-US',
    title: 'Good to know',
    body: `## Do I need to print my ticket?

No. Show [its QR code](/user/badge) at the entrance.

## Is lunch included?

Yes, on both days, with vegetarian and gluten-free dishes.

## Will I get a certificate?

Once you have checked in, [download it here](/user/certificates).`,
  },
  {
    locale: 'it',
    title: 'Da sapere',
    body: `## Devo stampare il biglietto?

No. All’ingresso basta mostrare [il codice QR](/user/badge).

## Il pranzo è compreso?

Sì, in entrambe le giornate, anche con piatti vegetariani e senza glutine.

## Riceverò un attestato?

Dopo il check-in puoi [scaricarlo qui](/user/certificates).`,
  },
];

export async function inventPages(hub: Hub, editionId: number): Promise<void> {
  for (const [position, texts] of [VENUE, QUESTIONS].entries())
    await savePage(hub, editionId, null, { inMenu: true, position, texts });
}
