import { expect, test } from 'vitest';
import { discardStaleUploads } from '#server/platform/uploads.ts';
import { PREVIEW_CODE } from '#shared/badge/content.ts';
import { logoUploadPath, sheetsPath } from '#shared/badge/files.ts';
import { STARTERS } from '#shared/badge/starters.ts';
import { DEFAULT_TEMPLATE } from '#shared/badge/template.ts';
import { LIMITS } from '#shared/limits.ts';
import { DAY } from '#shared/time.ts';
import { asDataUrl, codesIn, colourPicture, pagesOf } from '#support/badges.ts';
import { GUESTS, startHub } from '#support/hub.ts';
import { startStation } from '#support/station.ts';
import { textElement, withElements } from '#support/templates.ts';

const crowd = (count: number) =>
  ['First name,Last name', ...Array.from({ length: count }, (_, n) => `Guest,Number ${n}`)].join(
    '\n',
  );

async function startDesigning(guests = GUESTS) {
  const event = await startHub({ guests });
  const { token } = await event.member('admin');
  const ask = (query: string, variables = {}) => event.ask(query, variables, token);
  const designs = async () =>
    (
      await ask(
        '{ badgeDesigns(editionId: 1) { template columns ticketCount samples { name } ticketTypes { id name template } } }',
      )
    ).data.badgeDesigns;
  const sheets = async (call: string) => {
    const kind = call.startsWith('badgeSheets') ? 'query' : 'mutation';
    const { data, error } = await ask(`${kind} { sheets: ${call} { id state done total } }`);
    return error ?? data.sheets;
  };
  return {
    event,
    ask,
    designs,
    typeId: async (name: string): Promise<number> =>
      (await designs()).ticketTypes.find((type: { name: string }) => type.name === name).id,
    save: async (template: unknown, type?: number) =>
      (
        await ask(
          'mutation ($template: BadgeTemplate!, $type: Int) { saveBadgeTemplate(editionId: 1, ticketTypeId: $type, template: $template) }',
          { template, type },
        )
      ).error,
    http: (path: string, body?: Buffer) =>
      fetch(event.origin + path, {
        headers: { authorization: `Bearer ${token}` },
        ...(body && { method: 'POST', body: new Uint8Array(body) }),
      }),
    startSheets: (input = '') =>
      sheets(`startBadgeSheets(editionId: 1, input: { paper: "a4", ${input} })`),
    onSheets: (field: string, id: string) => sheets(`${field}(editionId: 1, id: "${id}")`),
  };
}

test("a ticket type's template reaches a station, prints there, and can be taken back", async () => {
  const { event, ask, save, typeId } = await startDesigning();
  const desk = await startStation(event);
  const speaker = await typeId('Speaker');
  expect(await save(STARTERS.card, speaker)).toBeUndefined();
  await expect.poll(() => desk.station.roster.setup().typeTemplates).toHaveLength(1);
  await desk.scan('LI-00002');
  await desk.scan('MARIA-01');
  await expect
    .poll(() => desk.zebra.jobs.map((job) => /\^PW(\d+)/.exec(job)?.[1]))
    .toEqual(['687', '812']);

  await ask(`mutation { removeBadgeTemplate(editionId: 1, ticketTypeId: ${speaker}) }`);
  await expect.poll(() => desk.station.roster.setup().typeTemplates).toEqual([]);
});

test('saving a template wakes the stations, and their heartbeat does not carry it again', async () => {
  const { event, save } = await startDesigning();
  const { token } = await event.pair('desk');
  const beat = async (known?: string) =>
    (
      await event.ask(
        'query ($known: String) { rosterChanges(after: 99, knownSetup: $known) { setup setupDigest } }',
        { known },
        token,
      )
    ).data.rosterChanges;
  const { setupDigest } = await beat();
  expect(await beat(setupDigest)).toEqual({ setup: null, setupDigest });
  const notices = event.hub.pubsub.subscribe('roster:1')[Symbol.asyncIterator]();
  const woken = notices.next();
  await save(STARTERS.brother);
  expect((await woken).done).toBe(false);
  await notices.return?.();
  expect((await beat(setupDigest)).setup.template).toEqual(STARTERS.brother);
});

test('a station has an imported column for as long as a badge prints it', async () => {
  const { event, save, designs } = await startDesigning(
    'Name,Barcode,Table,Diet\nAda Uno,ADA-00001,12,vegan',
  );
  expect((await designs()).columns).toEqual(['Table', 'Diet']);
  const desk = await startStation(event);
  const id = await event.ticketId('ADA-00001');
  const custom = () => desk.station.roster.byId(id)?.custom;
  expect(custom()).toEqual({});
  await save(withElements(textElement('{custom.Table}')));
  await expect.poll(custom).toEqual({ Table: '12' });
  await save(DEFAULT_TEMPLATE);
  await expect.poll(custom).toEqual({});
});

test('a template that a station could not draw is refused, and the old one stays', async () => {
  const { event, save, designs } = await startDesigning();
  const logo = (image: string) =>
    withElements({ type: 'logo', image, x: 0, y: 0, width: 9, height: 9 });
  const foreign = (await event.addSite('Second', 'second.example.com')).editionId;
  await event.importFile('Name,Ticket type\nBo Due,Foreign', {}, foreign);
  const { id } = await event.hub.db
    .selectFrom('ticketTypes')
    .select('id')
    .where('editionId', '=', foreign)
    .executeTakeFirstOrThrow();
  expect(await save(logo('data:image/png;base64,AAAA'))).toBe('error.not_a_picture');
  expect(await save(logo(asDataUrl(colourPicture(901, 9))))).toBe('error.logo_too_large');
  expect(await save({ ...DEFAULT_TEMPLATE, width: 50 })).toBe('error.element_outside');
  expect(await save(DEFAULT_TEMPLATE, id)).toBe('error.unknown_ticket_type');
  expect((await designs()).template).toEqual(DEFAULT_TEMPLATE);
});

test('a logo is taken by its content, and made small', async () => {
  const { http } = await startDesigning();
  const upload = async (file: Buffer) => (await http(logoUploadPath(1), file)).json();
  expect(await upload(colourPicture(3000, 1000))).toMatchObject({ width: 900, height: 300 });
  expect((await upload(Buffer.from('GIF89a'))).errors[0].message).toBe('error.not_a_picture');
  expect((await upload(Buffer.alloc(LIMITS.logoUploadBytes + 1))).errors[0].message).toBe(
    'error.file_too_large',
  );
});

test("a preview shows real people, the longest name first, and never anyone's code", async () => {
  const { event, ask, designs } = await startDesigning();
  expect(await designs()).toMatchObject({
    ticketCount: 3,
    samples: [{ name: 'Oliver Placeholder' }, { name: 'Maria Rossi' }, { name: 'Li Wei' }],
  });
  const preview = async (code: string) =>
    (
      await ask(
        'query ($template: BadgeTemplate!, $id: ID) { previewBadge(editionId: 1, template: $template, ticketId: $id, dpi: 300) { picture } }',
        { template: STARTERS.card, id: await event.ticketId(code) },
      )
    ).data.previewBadge.picture;
  const maria = await preview('MARIA-01');
  expect(codesIn(Buffer.from(maria.split(',')[1], 'base64'))).toEqual([`QR-Code:${PREVIEW_CODE}`]);
  expect(maria).not.toBe(await preview('LI-00002'));
});

test('the check goes through every page, and names who and what', async () => {
  const { ask, save } = await startDesigning(`${crowd(1100)}\nAbebe,በቀለ`);
  await save(withElements(textElement('{fullName}')));
  const page = async (after?: string) =>
    (
      await ask(
        'query ($after: String) { checkBadges(editionId: 1, dpi: 203, after: $after) { checked next items { wearer { name } problem { kind text } } } }',
        { after },
      )
    ).data.checkBadges;
  const first = await page();
  expect(first).toMatchObject({
    checked: 1000,
    items: [{ wearer: null, problem: { kind: 'no-code' } }],
  });
  expect(await page(first.next)).toEqual({
    checked: 101,
    next: null,
    items: [{ wearer: { name: 'Abebe በቀለ' }, problem: { kind: 'missing-glyph', text: 'በ ቀ ለ' } }],
  });
});

test('sheets are by surname, and count as printed only when an admin says so', async () => {
  const { event, save, http, startSheets, onSheets } = await startDesigning(
    `${GUESTS}\nAda,Ábaco,,,Full,ADA-00005,paid,`,
  );
  await save({ ...DEFAULT_TEMPLATE, width: 190, height: 200 });
  const desk = await startStation(event);
  const { id, total } = await startSheets();
  expect(total).toBe(3);
  await expect.poll(() => onSheets('badgeSheets', id)).toMatchObject({ state: 'ready', done: 3 });
  const pdf = await (await http(sheetsPath(1, id))).bytes();
  const codes = pagesOf(pdf, 100).map((page) => codesIn(page).join().replace('QR-Code:', ''));
  const wearers = () => codes.map((code) => desk.station.roster.identify([code])!.ticket);
  expect(wearers().map(({ lastName }) => lastName)).toEqual(['Ábaco', 'Rossi', 'Wei']);
  await desk.settle();
  expect(wearers().flatMap(({ badges }) => badges)).toEqual([]);

  await onSheets('countBadgeSheetsAsPrinted', id);
  expect(await onSheets('countBadgeSheetsAsPrinted', id)).toMatchObject({ state: 'counted' });
  await desk.settle();
  expect(wearers().flatMap(({ badges }) => badges.map(({ code }) => code))).toEqual(codes);
  expect(await desk.scan('MARIA-01')).toMatchObject({ verdict: 'admitted' });
  expect(wearers()[1]!.badges).toHaveLength(1);
  expect(await startSheets()).toBe('error.no_badges_to_print');

  const copy = await startSheets('includePrinted: true, byTicketType: true');
  await expect.poll(() => onSheets('badgeSheets', copy.id)).toMatchObject({ state: 'ready' });
  const again = pagesOf(await (await http(sheetsPath(1, copy.id))).bytes(), 100);
  expect(again.flatMap(codesIn)).toEqual(codes.map((code) => `QR-Code:${code}`));
});

test('sheets wait to be marked as printed after their file has expired', async () => {
  const { event, ask, http, startSheets, onSheets } = await startDesigning();
  const pending = async () =>
    (await ask('{ badgeDesigns(editionId: 1) { pendingSheets { id state } } }')).data.badgeDesigns
      .pendingSheets;
  const { id } = await startSheets();
  await expect.poll(pending).toEqual({ id, state: 'ready' });
  await discardStaleUploads({ ...event.hub, clock: () => event.clock() + DAY });
  expect((await (await http(sheetsPath(1, id))).json()).errors[0].message).toBe(
    'error.sheets_expired',
  );
  expect(await onSheets('countBadgeSheetsAsPrinted', id)).toMatchObject({ state: 'counted' });
  expect(await pending()).toBeNull();
});

test('sheets that were cancelled give no file and cannot be counted as printed', async () => {
  const { http, startSheets, onSheets } = await startDesigning(crowd(2000));
  const { id } = await startSheets();
  await expect.poll(async () => (await onSheets('badgeSheets', id)).done).toBeGreaterThan(0);
  expect(await onSheets('cancelBadgeSheets', id)).toMatchObject({ state: 'cancelled' });
  expect(await onSheets('countBadgeSheetsAsPrinted', id)).toBe('error.sheets_not_ready');
  expect((await (await http(sheetsPath(1, id))).json()).errors[0].message).toBe(
    'error.sheets_not_ready',
  );
});
