import { z } from 'zod';
import { newEventInput } from '#shared/inputs.ts';
import { LIMITS } from '#shared/limits.ts';
import { call } from './call.ts';

export interface AppState {
  mode: 'first-run' | 'desk' | 'kiosk';
  /** The demo was opened from the first-run screen, which it can go back to. */
  canLeaveDemo: boolean;
  /** host:port */
  hubAddress: string;
}

const nothing = z.void();

export const APP_CALLS = {
  'app.state': call<AppState>()('anyone', nothing),
  'app.openDemo': call()('first-run', nothing),
  'app.createEvent': call()('first-run', newEventInput),
  'app.leaveDemo': call()('desk', nothing),

  'desk.signIn': call()('desk', z.object({ accessToken: z.string().max(LIMITS.token) })),
  'desk.signOut': call()('desk', nothing),
};
