import type { Hub } from '#server/platform/hub.ts';
import { kioskOptionsSchema } from '#shared/kiosk.ts';
import { saveKioskOptions, setKioskPin } from '#server/door/kiosk/options.ts';

/** As public as the demo's passwords. */
const DEMO_PIN = '246810';

/** Offers what a visitor can choose, and nothing that would stand between a scan and its badge. */
export async function setUpDemoKiosk(hub: Hub, editionId: number): Promise<void> {
  const options = kioskOptionsSchema.parse({
    lookup: true,
    lookupRiskAccepted: true,
    selfRegistration: { ticketTypeId: null, status: 'valid' },
  });
  await saveKioskOptions(hub, editionId, options);
  await setKioskPin(hub, editionId, DEMO_PIN);
}
