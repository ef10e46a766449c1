// docs.pretix.eu/dev/api: orders, items, questions and check-ins.
import { z } from 'zod';
import type { Sold } from '#server/formats/guest-list/feed.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Platform } from './platform.ts';
import { jsonOf, pageGuard, request, type Remote } from './remote.ts';

/** pretix.eu allows 360 requests a minute, which the organiser's other programs share. */
const HOSTED_GAP_MS = 250;
const EVENT_PATHS = [
  /^(?<root>.*)\/api\/v1\/organizers\/(?<organizer>[^/]+)\/events\/(?<event>[^/]+)/,
  /^(?<root>.*)\/control\/event\/(?<organizer>[^/]+)\/(?<event>[^/]+)/,
  /^(?<root>)\/(?<organizer>[^/]+)\/(?<event>[^/]+)\/?$/,
];
const LEFT_OUT = ['downloads', 'fees', 'payments', 'refunds', 'positions.downloads'];

export const idOfPosition = (id: number | string): string => `${id}@pretix`;

const cell = z.string().nullish();
const instant = z.iso.datetime({ offset: true }).transform(Date.parse).nullish();
const wording = z
  .union([z.string(), z.record(z.string(), z.string())])
  .transform((text) =>
    typeof text === 'string' ? text : (text.en ?? Object.values(text)[0] ?? ''),
  );
const nameParts = z.object({ given_name: cell, family_name: cell }).nullish();

const itemSchema = z.object({
  id: z.int(),
  name: wording,
  variations: z.array(z.object({ id: z.int(), value: wording })).default([]),
});
const questionSchema = z.object({ id: z.int(), question: wording });
const positionSchema = z.object({
  id: z.int(),
  secret: z.string(),
  item: z.int(),
  variation: z.int().nullish(),
  addon_to: z.int().nullish(),
  canceled: z.boolean().nullish(),
  blocked: z.array(z.string()).nullish(),
  valid_from: instant,
  valid_until: instant,
  attendee_name: cell,
  attendee_name_parts: nameParts,
  attendee_email: cell,
  company: cell,
  answers: z
    .array(z.object({ question: z.int(), question_identifier: cell, answer: cell }))
    .default([]),
});
const orderSchema = z.object({
  code: z.string(),
  status: z.enum(['p', 'n', 'e', 'c']),
  valid_if_pending: z.boolean().nullish(),
  require_approval: z.boolean().nullish(),
  email: cell,
  invoice_address: z.object({ name: cell, name_parts: nameParts, company: cell }).nullish(),
  positions: z.array(positionSchema),
});
type Order = z.infer<typeof orderSchema>;

async function* pagesOf<Item>(
  remote: Remote,
  first: string,
  item: z.ZodType<Item>,
): AsyncGenerator<{ count: number; results: Item[]; generated: string | null }> {
  const schema = z.object({ count: z.int(), next: z.string().nullable(), results: z.array(item) });
  const once = pageGuard();
  for (let address: string | null = first; address !== null;) {
    const response = await request(remote, once(address));
    const page = await jsonOf(response, schema);
    yield { ...page, generated: response.headers.get('x-page-generated') };
    address = page.next;
  }
}

export const allOf = async <Item>(
  remote: Remote,
  address: string,
  item: z.ZodType<Item>,
): Promise<Item[]> =>
  (await Array.fromAsync(pagesOf(remote, address, item))).flatMap(({ results }) => results);

function statusOf(order: Order, { canceled, blocked }: Order['positions'][number]): Sold['status'] {
  if (canceled || blocked?.length || order.status === 'c' || order.status === 'e')
    return 'cancelled';
  return order.status === 'p' || (order.valid_if_pending && !order.require_approval)
    ? 'valid'
    : 'pending';
}

/** An add-on is no guest: it is listed on the ticket that it was bought with. */
async function ticketReader(remote: Remote): Promise<(order: Order) => Sold[]> {
  const items = new Map((await allOf(remote, 'items/', itemSchema)).map((item) => [item.id, item]));
  const questions = new Map(
    (await allOf(remote, 'questions/', questionSchema)).map(({ id, question }) => [id, question]),
  );
  function productOf({ item, variation }: Order['positions'][number]): string {
    const product = items.get(item);
    // It was made during this read. The next one will know it.
    if (!product) throw new Refusal('error.source_partial');
    return [product.name, product.variations.find(({ id }) => id === variation)?.value]
      .filter(Boolean)
      .join(' – ');
  }
  return (order) =>
    order.positions
      .filter(({ addon_to }) => !addon_to)
      .map((position) => {
        const addOns = order.positions.filter(
          ({ addon_to, canceled }) => addon_to === position.id && !canceled,
        );
        const buyer = order.invoice_address;
        const parts = position.attendee_name ? position.attendee_name_parts : buyer?.name_parts;
        const answers = new Map<string, string | null | undefined>(
          [...questions.values()].map((question) => [question, null]),
        );
        for (const given of [...addOns, position].flatMap((one) => one.answers))
          answers.set(
            questions.get(given.question) ?? given.question_identifier ?? String(given.question),
            given.answer,
          );
        return {
          id: idOfPosition(position.id),
          code: position.secret,
          status: statusOf(order, position),
          name: position.attendee_name || buyer?.name,
          firstName: parts?.given_name,
          lastName: parts?.family_name,
          email: position.attendee_email || order.email,
          company: position.company || buyer?.company,
          ticketType: productOf(position),
          answers: [
            ['Order', order.code],
            ['Add-ons', addOns.map(productOf).join('; ')],
            ...answers,
          ],
          window: [position.valid_from ?? null, position.valid_until ?? null],
        };
      });
}

export const pretix: Platform = {
  reach(url, token) {
    const path = EVENT_PATHS.map((pattern) => pattern.exec(url.pathname)?.groups).find(Boolean);
    if (!path) throw new Refusal('error.source_address');
    return {
      base: new URL(
        `${url.origin}${path.root}/api/v1/organizers/${path.organizer}/events/${path.event}/`,
      ),
      headers: { authorization: `Token ${token}` },
      gapMs: url.hostname === 'pretix.eu' ? HOSTED_GAP_MS : 0,
    };
  },

  async read(remote, since, take) {
    // In either order an edit during paging shifts no order out of sight, or else the next read has it.
    const query = new URLSearchParams([
      ['testmode', 'false'],
      ['include_canceled_positions', 'true'],
      ...LEFT_OUT.map((part) => ['exclude', part]),
      ...(since
        ? [
            ['modified_since', since],
            ['ordering', '-last_modified'],
          ]
        : [['ordering', 'datetime']]),
    ]);
    const seen = new Set<string>();
    let first: { count: number; generated: string | null } | undefined;
    let ticketsOf: ((order: Order) => Sold[]) | undefined;
    for await (const page of pagesOf(remote, `orders/?${query}`, orderSchema)) {
      first ??= page;
      for (const order of page.results) {
        ticketsOf ??= await ticketReader(remote);
        seen.add(order.code);
        for (const sold of ticketsOf(order)) take(sold);
      }
    }
    if (!since && seen.size < (first?.count ?? 0)) throw new Refusal('error.source_partial');
    return first?.generated ?? since;
  },
};
