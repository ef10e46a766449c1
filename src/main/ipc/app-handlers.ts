import type { Desktop } from '#main/shell/desktop.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';
import type { APP_CALLS } from '#shared/ipc/app-calls.ts';
import { can } from '#shared/roles.ts';

export function appHandlers(desktop: Desktop): HandlersOf<typeof APP_CALLS> {
  const { station, staff: operator } = desktop;
  return {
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
  };
}
