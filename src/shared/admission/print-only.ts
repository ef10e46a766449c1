import { liveBadge } from '#shared/roster.ts';
import type { Decision } from './decide.ts';
import type { Presented } from './identify.ts';

/** For a station that prints and lets nobody in: `admitted` prints, and `already-used` has a badge. */
export function decidePrintOnly(presented: Presented | null): Decision {
  if (!presented) return { verdict: 'unknown' };
  const { ticket, shown } = presented;
  if (shown === 'revoked-code') return { verdict: 'revoked' };
  if (ticket.status !== 'valid') return { verdict: ticket.status };
  return { verdict: shown === 'badge-code' || liveBadge(ticket) ? 'already-used' : 'admitted' };
}
