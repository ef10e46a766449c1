import type { Desktop } from '#main/shell/desktop.ts';
import * as desk from '#main/station/desk.ts';
import { kioskState, scanAtKiosk } from '#main/station/kiosk.ts';
import * as printing from '#main/station/printing.ts';
import { toDeskTicket } from '#shared/desk.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';
import type { IPC_CALLS } from '#shared/ipc/contract.ts';
import { can } from '#shared/roles.ts';
import { batchHandlers } from './batch-handlers.ts';
import { printHandlers } from './print-handlers.ts';
import { scannerHandlers } from './scanner-handlers.ts';

/** By the time one of these runs, the guard has checked its sender, its caller and its input. */
export function createHandlers(desktop: Desktop): HandlersOf<typeof IPC_CALLS> {
  const { station, staff: operator } = desktop;
  let announced = false;

  return {
    ...printHandlers(desktop),
    ...scannerHandlers(desktop),
    ...batchHandlers(desktop),

    'app.state': () => desktop.state(),
    'app.openDemo': () => desktop.openDemo(),
    'app.leaveDemo': () => desktop.leaveDemo(),
    'app.createEvent': (event) => desktop.workspace().createEvent(event),

    async 'desk.signIn'({ accessToken }) {
      // The page's word is not taken for who is there: the hub is asked.
      const candidate = await station().hub.operatorOf(accessToken);
      desktop.operator = can(candidate.roles, 'workDesk') ? candidate : undefined;
      operator();
    },
    'desk.signOut'() {
      desktop.operator = undefined;
    },
    'desk.scan': (request) => desk.scanAtDesk(station(), operator(), request),
    'desk.knows': (readings) => station().roster.identify(readings) !== null,
    'desk.search': async (query) => (await station().roster.search(query.trim())).map(toDeskTicket),
    'desk.undo': (request) => desk.undoAtDesk(station(), operator(), request),
    'desk.overview': () => desk.overviewOf(station(), operator()),
    'desk.printStatus': () => printing.printStatusOf(station()),
    'desk.badgePicture': ({ ticketId }) => printing.badgePicture(station(), ticketId),
    'desk.printBadge': ({ ticketId }) => printing.printBadge(station(), operator(), ticketId),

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
