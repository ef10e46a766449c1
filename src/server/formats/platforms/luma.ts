// docs.luma.com/reference: an event's guests. It neither filters by change nor takes a check-in.
import { z } from 'zod';
import type { Sold } from '#server/formats/guest-list/feed.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Platform } from './platform.ts';
import { jsonOf, pageGuard, request, type Remote } from './remote.ts';

/** A calendar's key has 200 requests a minute. */
const HOSTED_GAP_MS = 400;

const cell = z.string().nullish();
const guestSchema = z.object({
  id: z.string(),
  approval_status: z.string(),
  check_in_qr_code: cell,
  user_name: cell,
  user_first_name: cell,
  user_last_name: cell,
  user_email: cell,
  event_tickets: z.array(z.object({ name: cell })).nullish(),
  registration_answers: z
    .array(
      z
        .object({
          label: z.string(),
          answer: z.unknown().optional(),
          answer_company: cell,
          answer_job_title: cell,
        })
        .nullable(),
    )
    .nullish(),
});
const pageSchema = z.object({
  entries: z.array(guestSchema),
  has_more: z.boolean(),
  next_cursor: cell,
});

const STATUSES = new Map<string, Sold['status']>([
  ['approved', 'valid'],
  ['session', 'valid'],
  ['declined', 'cancelled'],
]);

/** A guest has one QR code, however many tickets. So the others are found by the name. */
function soldOf(guest: z.infer<typeof guestSchema>): Sold[] {
  const answers = guest.registration_answers?.filter((one) => one !== null) ?? [];
  const qr = guest.check_in_qr_code;
  const types = guest.event_tickets?.length ? guest.event_tickets : [{ name: null }];
  return types.map(({ name: ticketType }, at) => ({
    id: at === 0 ? guest.id : `${guest.id}#${at + 1}`,
    code: at === 0 ? (URL.parse(qr ?? '')?.searchParams.get('pk') ?? qr) : null,
    status: STATUSES.get(guest.approval_status) ?? 'pending',
    name: guest.user_name,
    firstName: guest.user_first_name,
    lastName: guest.user_last_name,
    email: guest.user_email,
    company: answers.find((one) => one.answer_company)?.answer_company,
    role: answers.find((one) => one.answer_job_title)?.answer_job_title,
    ticketType,
    answers: answers.map(({ label, answer }) => [
      label,
      [answer]
        .flat()
        .filter((part) => typeof part !== 'object')
        .join('; '),
    ]),
  }));
}

async function eventIdOf(remote: Remote): Promise<string> {
  const name = remote.base.hash.slice(1);
  if (name.startsWith('evt-')) return name;
  const schema = z.object({
    entity: z.object({ event: z.object({ id: z.string() }).optional() }).nullable(),
  });
  const { entity } = await jsonOf(await request(remote, `v1/entity/lookup?slug=${name}`), schema);
  if (!entity?.event) throw new Refusal('error.source_address');
  return entity.event.id;
}

export const luma: Platform = {
  reach(url, token) {
    const isHosted = /(^|\.)(luma\.com|lu\.ma)$/.test(url.hostname);
    const name = /evt-\w+/.exec(url.href)?.[0] ?? /^\/([\w-]+)\/?$/.exec(url.pathname)?.[1];
    if (!name) throw new Refusal('error.source_address');
    return {
      base: new URL(`${isHosted ? 'https://public-api.luma.com' : url.origin}/#${name}`),
      headers: { 'x-luma-api-key': token },
      gapMs: isHosted ? HOSTED_GAP_MS : 0,
    };
  },

  async read(remote, _since, take) {
    const query = new URLSearchParams({ event_id: await eventIdOf(remote) });
    const once = pageGuard();
    for (;;) {
      const page = await jsonOf(
        await request(remote, once(`v1/events/guests/list?${query}`)),
        pageSchema,
      );
      for (const sold of page.entries.flatMap(soldOf)) take(sold);
      if (!page.has_more) return null;
      query.set('pagination_cursor', page.next_cursor ?? '');
    }
  },
};
