import type { Desktop } from '#main/shell/desktop.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';
import { kioskState, scanAtKiosk } from '#main/station/kiosk.ts';
import * as printing from '#main/station/printing.ts';
import type { KIOSK_CALLS } from '#shared/ipc/kiosk-calls.ts';

export function kioskHandlers({ station }: Desktop): HandlersOf<typeof KIOSK_CALLS> {
  let announced = false;
  return {
    'kiosk.state': () => kioskState(station()),
    'kiosk.listening'() {
      // Scripts that roll out kiosks wait for this line.
      if (!announced) process.stdout.write('ready\n');
      announced = true;
    },
    'kiosk.scan': (readings) => scanAtKiosk(station(), readings),
    'kiosk.jobState': ({ jobId }) => printing.requireJob(station(), jobId).state,
    'kiosk.jobPicture': ({ jobId }) =>
      printing.pictureOf(station(), printing.requireJob(station(), jobId).badge),
  };
}
