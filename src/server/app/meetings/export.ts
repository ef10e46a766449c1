import { wordsOf, type ExportTable } from '#server/formats/table/export-table.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Page } from '#shared/paging.ts';
import { toIso } from '#shared/time.ts';
import { MEETING_KINDS, MEETING_STATES } from '#shared/meetings.ts';
import { z } from 'zod';
import type { ExportParams } from '#shared/export.ts';
import { parseOrRefuse } from '#shared/refusal.ts';
import { listBookings, type Booking } from './bookings.ts';

const ROWS_A_STATEMENT = 1000;
const COLUMNS = ['start', 'end', 'status', 'type', 'place', 'table', 'people', 'companies', 'id'];

/** One row a meeting, by time. */
export async function exportMeetings(
  hub: Hub,
  editionId: number,
  params: ExportParams = {},
): Promise<ExportTable> {
  const filter = parseOrRefuse(z.object({ state: z.enum(MEETING_STATES).optional() }), params);
  const rows: ExportTable['rows'] = [];
  let after: string | null = null;
  do {
    const page: Page<Booking> = await listBookings(
      hub,
      { ...filter, editionId, after },
      ROWS_A_STATEMENT,
    );
    for (const { id, startsAt, endsAt, state, kind, place, tableNumber, people } of page.items) {
      rows.push({
        values: {
          start: toIso(startsAt),
          end: toIso(endsAt),
          status: state,
          type: kind,
          place,
          table: tableNumber,
          people: people.map(({ name }) => name).join('; '),
          companies: people.map(({ company }) => company).join('; '),
          id,
        },
      });
    }
    after = page.next;
  } while (after);
  return {
    columns: COLUMNS,
    rows,
    words: {
      status: wordsOf(MEETING_STATES, (t, word) => t(`meetings.state.${word}`)),
      type: wordsOf(MEETING_KINDS, (t, word) => t(`meetings.kind.${word}`)),
    },
  };
}
