// Eventbrite's API, version 3: an event's attendees. It has no call that takes a check-in.
import { z } from 'zod';
import type { Sold } from '#server/formats/guest-list/feed.ts';
import { Refusal } from '#shared/refusal.ts';
import { MINUTE, toIso } from '#shared/time.ts';
import type { Platform } from './platform.ts';
import { jsonOf, pageGuard, request } from './remote.ts';

/** A change may become visible after its own time, so a read starts this long before the last one did. */
const OVERLAP = 5 * MINUTE;

const cell = z.string().nullish();
const attendeeSchema = z.object({
  id: z.string(),
  order_id: cell,
  changed: z.iso.datetime({ offset: true }).transform(Date.parse),
  status: cell,
  cancelled: z.boolean().nullish(),
  refunded: z.boolean().nullish(),
  ticket_class_name: cell,
  profile: z.object({
    name: cell,
    first_name: cell,
    last_name: cell,
    email: cell,
    company: cell,
    job_title: cell,
  }),
  barcodes: z.array(z.object({ barcode: cell, status: cell })).nullish(),
  answers: z.array(z.object({ question: z.string(), answer: cell })).nullish(),
});
const pageSchema = z.object({
  attendees: z.array(attendeeSchema),
  pagination: z.object({
    object_count: z.int().nullish(),
    has_more_items: z.boolean(),
    continuation: cell,
  }),
});

function soldOf({ profile, barcodes, ...attendee }: z.infer<typeof attendeeSchema>): Sold {
  const live = barcodes?.find(({ status }) => status !== 'refunded');
  const isVoid =
    attendee.cancelled ||
    attendee.refunded ||
    /^(not attending|deleted|transferred)/i.test(attendee.status ?? '') ||
    (barcodes?.length && !live);
  return {
    id: attendee.id,
    code: (live ?? barcodes?.[0])?.barcode,
    status: isVoid
      ? 'cancelled'
      : /^(attending|checked in|guests attend)/i.test(attendee.status ?? 'attending')
        ? 'valid'
        : 'pending',
    name: profile.name,
    firstName: profile.first_name,
    lastName: profile.last_name,
    email: profile.email,
    company: profile.company,
    role: profile.job_title,
    ticketType: attendee.ticket_class_name,
    answers: [
      ['Order', attendee.order_id],
      ...(attendee.answers ?? []).map(({ question, answer }): Sold['answers'][number] => [
        question,
        answer,
      ]),
    ],
  };
}

export const eventbrite: Platform = {
  reach(url, token) {
    const inApi = /^.*\/v3\/events\/\d+/.exec(url.pathname)?.[0];
    const id = url.searchParams.get('eid') ?? /(\d{6,})(\/[a-z]*)?$/.exec(url.pathname)?.[1];
    if (!inApi && !(/(^|\.)eventbrite\./.test(url.hostname) && /^\d+$/.test(id ?? '')))
      throw new Refusal('error.source_address');
    return {
      base: new URL(
        inApi ? `${url.origin}${inApi}/` : `https://www.eventbriteapi.com/v3/events/${id}/`,
      ),
      headers: { authorization: `Bearer ${token}` },
      gapMs: 0,
    };
  },

  async read(remote, since, take) {
    const query = new URLSearchParams(
      since ? { changed_since: toIso(Number(since) - OVERLAP).replace(/\.\d+/, '') } : {},
    );
    const [seen, once] = [new Set<string>(), pageGuard()];
    let newest = Number(since);
    /** That of the first page: what changes later may be on a page that has gone by. */
    let began: number | undefined;
    let expected: number | undefined;
    for (;;) {
      const response = await request(remote, once(`attendees/?${query}`));
      began ??= Date.parse(response.headers.get('date') ?? '') || Infinity;
      const { attendees, pagination } = await jsonOf(response, pageSchema);
      expected ??= pagination.object_count ?? 0;
      for (const attendee of attendees) {
        seen.add(attendee.id);
        newest = Math.max(newest, attendee.changed);
        take(soldOf(attendee));
      }
      if (!pagination.has_more_items) break;
      query.set('continuation', pagination.continuation ?? '');
    }
    if (!since && seen.size < expected) throw new Refusal('error.source_partial');
    return String(Number.isFinite(began) ? began : newest);
  },
};
