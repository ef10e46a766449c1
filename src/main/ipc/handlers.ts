import { openPrinter } from '#main/printing/open-printer.ts';
import type { Desktop } from '#main/shell/desktop.ts';
import * as desk from '#main/station/desk.ts';
import { kioskState, scanAtKiosk } from '#main/station/kiosk.ts';
import { toDeskTicket } from '#shared/desk.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';
import type { IPC_CALLS } from '#shared/ipc/contract.ts';
import { can } from '#shared/roles.ts';
import { batchHandlers } from './batch-handlers.ts';
import { scannerHandlers } from './scanner-handlers.ts';

/** By the time one of these runs, the guard has checked its sender, its caller and its input. */
export function createHandlers(desktop: Desktop): HandlersOf<typeof IPC_CALLS> {
  const { station, staff: operator } = desktop;
  let announced = false;

  return {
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
    'desk.badgePicture': ({ ticketId }) => desk.badgePicture(station(), ticketId),
    'desk.printBadge': ({ ticketId }) => desk.printBadge(station(), operator(), ticketId),

    'print.settings': () => ({
      ...station().printing(),
      virtualAddress: desktop.workspace().settings.virtualAddress,
    }),
    'print.saveSettings'(settings) {
      desktop.workspace().settings.savePrinting(settings);
      station().usePrinting(settings);
    },
    'print.check': (printer) =>
      openPrinter(printer, station().jobs.statusMemory(printer.address)).check(),
    'print.testBadge': () => desk.printTestBadge(station()),
    'print.answerJob': ({ jobId, answer }) => desk.answerJob(station(), operator(), jobId, answer),
    'print.jobPicture': ({ jobId }) =>
      desk.pictureOf(station(), desk.requireJob(station(), jobId).badge),

    'kiosk.state': () => kioskState(station()),
    'kiosk.listening'() {
      // Scripts that roll out kiosks wait for this line.
      if (!announced) process.stdout.write('ready\n');
      announced = true;
    },
    'kiosk.scan': (readings) => scanAtKiosk(station(), readings),
    'kiosk.jobState': ({ jobId }) => desk.requireJob(station(), jobId).state,
    'kiosk.jobPicture': ({ jobId }) =>
      desk.pictureOf(station(), desk.requireJob(station(), jobId).badge),
  };
}
