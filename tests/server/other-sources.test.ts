import { expect, test } from 'vitest';
import { startHub } from '#support/hub.ts';
import { reply, TOKEN } from '#support/pretix.ts';
import { checkIn } from '#support/profiles.ts';
import { following, standIn } from '#support/sources.ts';

test('Eventbrite’s tickets of one buyer stay apart, and a refund stops one', async () => {
  const event = await startHub();
  const attendee = (id: string, more = {}) => ({
    id,
    order_id: '1',
    changed: '2027-01-01T10:00:00Z',
    status: 'Attending',
    ticket_class_name: 'Full',
    profile: { first_name: 'Ada', last_name: 'Uno', email: 'ada@example.com' },
    barcodes: [{ barcode: `${id}001`, status: 'unused' }],
    ...more,
  });
  const { origin, requests } = await standIn(({ searchParams: query }, response) => {
    const attendees = query.has('changed_since')
      ? [attendee('1000000002', { refunded: true }), attendee('1000000003')]
      : [attendee(query.has('continuation') ? '1000000002' : '1000000001')];
    reply(response, {
      attendees,
      pagination: { object_count: 2, has_more_items: query.size === 0, continuation: 'next' },
    });
  });
  const { sync, list } = await following(event, 'eventbrite', `${origin}/v3/events/123456/`);
  await sync();
  expect(await sync()).toMatchObject({ questions: 0 });
  expect(await list()).toEqual([
    'Ada 1000000001001 valid',
    'Ada 1000000002001 cancelled',
    'Ada 1000000003001 valid',
  ]);
  expect(requests[2]!.url.search).toMatch(/changed_since=[\d-]+T\d\d%3A\d\d%3A\d\dZ$/);
  expect(requests[0]!.headers.authorization).toBe(`Bearer ${TOKEN}`);
});

test('Luma’s QR code admits, its own export doubles nobody, and an empty list asks a person', async () => {
  const event = await startHub({
    guests:
      'api_id,name,email,approval_status,qr_code_url\ngst-AAAAAAAAAAAAAAA,Ada Uno,ada@example.com,approved,https://luma.com/check-in/evt-X?pk=ticketkey01',
  });
  const guest = (letter: string, name: string, status: string) => ({
    id: `gst-${letter.repeat(15)}`,
    user_name: name,
    user_email: `${name.slice(0, 3).trim().toLowerCase()}@example.com`,
    approval_status: status,
    check_in_qr_code: `https://luma.com/check-in/evt-X?pk=g-${letter.repeat(12)}`,
    event_tickets: [{ name: 'Standard' }],
  });
  const pages = [[guest('A', 'Ada Uno', 'approved')], [guest('B', 'Bo Due', 'waitlist')]];
  const { origin } = await standIn(({ searchParams: query }, response) =>
    reply(response, {
      entries: pages[query.size - 1] ?? [],
      has_more: query.size < pages.length,
      next_cursor: 'next',
    }),
  );
  const { sync, list } = await following(
    event,
    'luma',
    `${origin}/v1/events/guests/list?event_id=evt-X`,
  );
  await sync();
  expect(await list()).toEqual(['Ada g-AAAAAAAAAAAA valid', 'Bo g-BBBBBBBBBBBB pending']);
  await checkIn(event, 'https://luma.com/check-in/evt-X?pk=g-AAAAAAAAAAAA');
  expect(await event.scans()).toMatchObject([{ verdict: 'admitted' }]);
  const { event_tickets: adas } = pages[0]![0]!;
  adas.push({ name: 'Standard' });
  await sync();
  adas.pop();
  await sync();
  expect((await list())[2]).toMatch(/^Ada \S+ cancelled$/);
  pages.length = 0;
  expect(await sync()).toBe('error.source_shrunk');
});

test('a sheet and a programme are followed at their addresses, and the token stays at its own', async () => {
  const event = await startHub();
  const rows = Array.from({ length: 10 }, (_, n) => `Guest Number${'abcdefghij'[n]},CODE-000${n}`);
  const files: Record<string, string> = {
    '/guests': ['Name,Barcode', ...rows].join('\n'),
    '/talks': 'Title,Room,Start,End\nOne,Aula,2027-03-18 09:00,2027-03-18 10:00\n',
  };
  const store = await standIn(({ pathname }, response) =>
    response.writeHead(200, { 'content-type': 'text/csv' }).end(`${files[pathname]}\n`),
  );
  const front = await standIn(({ pathname }, response) =>
    reply(response, {}, 307, { location: store.origin + pathname }),
  );
  const { sync, list } = await following(event, 'guest-list', `${front.origin}/guests`);
  expect(await sync()).toMatchObject({ added: 10 });
  expect([front, store].map(({ requests }) => requests[0]!.headers.authorization)).toEqual([
    `Bearer ${TOKEN}`,
    undefined,
  ]);

  const whole = files['/guests']!;
  const wrong = {
    'error.source_shrunk': `Name,Barcode\n${rows[0]}\nNew One,CODE-0099`,
    'error.source_columns': `${whole.replace('Barcode', 'Zzz')}\nNew One,CODE-0099`,
  };
  for (const [code, file] of Object.entries(wrong)) {
    files['/guests'] = file;
    expect([await sync(), (await list()).length]).toEqual([code, 10]);
  }
  files['/guests'] = `${whole}\nNew One,CODE-0099`;
  expect([await sync(), await sync()]).toMatchObject([{ added: 1 }, { added: 0 }]);
  expect(
    await (await following(event, 'programme', `${store.origin}/talks`, '')).sync(),
  ).toMatchObject({ added: 1 });
  await expect(following(event, 'guest-list', 'http://example.com/list.csv')).rejects.toMatchObject(
    { code: 'error.unsafe_address' },
  );
});
