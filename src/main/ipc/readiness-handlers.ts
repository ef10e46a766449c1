import type { Desktop } from '#main/shell/desktop.ts';
import { factsOf } from '#main/station/readiness.ts';
import type { HandlersOf } from '#shared/ipc/call.ts';
import type { READINESS_CALLS } from '#shared/ipc/readiness-calls.ts';

export function readinessHandlers(desktop: Desktop): HandlersOf<typeof READINESS_CALLS> {
  return { 'readiness.facts': () => factsOf(desktop.station()) };
}
