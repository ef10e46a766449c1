import { expect, test } from 'vitest';
import { DEFAULT_TEMPLATE, parseTemplate } from '#shared/badge/template.ts';
import { markOf, wasOf } from '#shared/edits.ts';
import { DAY, dayOf } from '#shared/time.ts';
import { startFair } from '#support/leads.ts';
import { COMPANY } from '#support/placement.ts';

const LINKS = [{ name: 'Site', url: 'https://example.com/' }];
const SOON = Date.now() + 30 * DAY;
const PLACES = { country: '', region: '', province: '', city: 'Pisa' };
const TAGS = { industries: ['Rail'], interests: ['Maps', 'Chess'] };
const SWITCHES = { askSharing: true, confirmBadge: true, printOnly: false, reprint: false };
const TERMS = { contractType: 'freelance', workingMethod: 'remote', jobCategory: 'other' };

type Fields = Record<string, unknown>;
/** `ID` in a call is the record that its first save made. Two of the fields take the other values. */
// prettier-ignore
const EDITORS: [call: string, inputType: string, saved: Fields, others: Record<string, [unknown, unknown]>][] = [
  ['editAttendee(ticketId: TICKET', 'AttendeeInput', { company: 'A', note: 'A', status: 'valid' }, { company: ['B', 'C'], note: ['B', 'C'] }],
  ['saveCheckpoint(id: ID', 'CheckpointInput', { name: 'A', kind: 'room', policy: 'once', capacity: 5, opensAt: new Date(SOON).toISOString(), ticketTypeIds: [2, 1] }, { name: ['B', 'C'], capacity: [6, 7] }],
  ['saveKioskOptions(', 'KioskOptionsInput', { ...SWITCHES, lookup: false, lookupRiskAccepted: false, timeoutSeconds: 30, policy: { english: 'A', italian: '' }, selfRegistration: { ticketTypeId: 1, status: 'valid' } }, { timeoutSeconds: [40, 50], reprint: [true, true] }],
  ['saveSite(', 'SiteChanges', { name: 'A', claim: 'A' }, { name: ['B', 'C'], claim: ['B', 'C'] }],
  ['saveEdition(', 'EditionChanges', { name: 'A', startsOn: '2030-01-01', endsOn: '2030-01-02' }, { name: ['B', 'C'], endsOn: ['2030-01-03', '2030-01-04'] }],
  ['saveProfile(', 'ProfileInput', { ...PLACES, ...TAGS, firstName: 'A', lastName: 'A', company: '', role: 'A', biography: '', locale: 'it', links: LINKS, answers: [] }, { firstName: ['B', 'C'], company: ['B', 'C'] }],
  ['saveStand(standId: 1', 'StandInput', { name: 'A', expoId: 1, booth: 'A', passQuota: 2, talkIds: [] }, { booth: ['B', 'C'], passQuota: [3, 4] }],
  ['saveStandPage(standId: 1', 'StandPageInput', { name: 'A', summary: 'A', description: '', links: LINKS }, { summary: ['B', 'C'], description: ['B', 'C'] }],
  ['saveBenefit(standId: 1, id: ID', 'BenefitInput', { benefitTitle: 'A', benefitDescription: 'A', benefitStock: 1, isOpen: true }, { benefitTitle: ['B', 'C'], benefitStock: [2, 3] }],
  ['saveRoom(id: ID', 'RoomInput', { name: 'A', position: 1, checkpointId: 1 }, { name: ['B', 'C'], position: [2, 3] }],
  ['saveTrack(id: ID', 'TrackInput', { name: 'A', colour: '#000000' }, { name: ['B', 'C'], colour: ['#111111', '#222222'] }],
  ['saveSpeaker(id: ID', 'SpeakerInput', { name: 'A', headline: '', email: 'admin@example.com' }, { name: ['B', 'C'], headline: ['B', 'C'] }],
  ['saveTalk(id: ID', 'TalkInput', { title: 'A', description: '', roomId: 1, speakerIds: [1], isBreak: true }, { title: ['B', 'C'], description: ['B', 'C'] }],
  ['saveCustomPage(id: ID', 'CustomPageInput', { inMenu: true, position: 1, texts: [{ locale: 'en-US', title: 'A', body: '' }, { locale: 'it', title: 'A', body: 'A' }] }, { position: [2, 3], inMenu: [false, false] }],
  ['saveAnnouncement(id: ID', 'AnnouncementInput', { kind: 'news', status: 'draft', title: 'A', message: 'A', typology: 'standard', areaIds: [] }, { title: ['B', 'C'], message: ['B', 'C'] }],
  ['requestJobCompany(', 'JobCompanyInput', COMPANY, { managerName: ['B', 'C'], phoneNumber: ['+39 000 000 0001', '+39 000 000 0002'] }],
  ['saveJobPost(id: ID', 'JobPostInput', { ...TERMS, jobTitle: 'A', workLocation: 'A', jobDescription: 'A', dueOn: dayOf(SOON, 'UTC'), promoted: false }, { jobTitle: ['B', 'C'], workLocation: ['B', 'C'] }],
];

async function startAsAdmin() {
  const fair = await startFair();
  const roles = (['admin', 'company-manager'] as const).map((role) => ({
    accountId: fair.manager.id,
    editionId: 1,
    role,
  }));
  await fair.event.hub.db.insertInto('roles').values(roles).execute();
  return fair;
}

test('in every editor, a stale form keeps what another changed, and is refused if both changed one field', async () => {
  const { event, manager } = await startAsAdmin();
  const { db } = event.hub;
  const ticket = await db.selectFrom('tickets').select('id').executeTakeFirstOrThrow();
  for (const [call, inputType, saved, others] of EDITORS) {
    const mutation = (id: unknown) => `mutation ($input: ${inputType}!, $was: Was) {
      id: ${call.replace('TICKET', `"${ticket.id}"`).replace(': ID', `: ${String(id)}`)}
        editionId: 1, input: $input, was: $was) }`;
    const made = await manager.ask(mutation(null), { input: saved });
    const save = async (changes: Fields, was = wasOf(saved, changes)) =>
      (await manager.ask(mutation(made.data?.id), { input: { ...saved, ...changes }, was })).error;
    const [[one, [mine, later]], [other, [theirs]]] = Object.entries(others) as [
      [string, unknown[]],
      [string, unknown[]],
    ];
    expect
      .soft([
        call,
        made.error,
        // The hub spells each stored field as its form does, or this would be a conflict.
        await save({}, Object.fromEntries(Object.keys(saved).map((name) => [name, 'unheard of']))),
        await save({ [one]: mine }),
        await save({ [other]: theirs }),
        await save({ [one]: later }),
        await save({ [one]: later }, { [one]: markOf(mine) }),
      ])
      .toEqual([
        call,
        undefined,
        undefined,
        undefined,
        undefined,
        expect.stringMatching(/changed_meanwhile/),
        undefined,
      ]);
    await db.updateTable('companies').set({ status: 'approved' }).execute();
  }
});

test("stars given to a lead leave a colleague's note, and a second note is refused", async () => {
  const { event, manager, colleague, ada } = await startFair();
  await ada.ask('mutation { shareWithStand(editionId: 1, standId: 1, policyVersion: "1") }');
  const began = { leadRating: null, leadNote: '' };
  const save = (who: typeof ada, changes: Fields) =>
    who.ask(
      `mutation ($leadRating: Int, $leadNote: String!, $was: Was) { saveLead(editionId: 1,
        standId: 1, id: 1, leadRating: $leadRating, leadNote: $leadNote, was: $was) { id } }`,
      { ...began, ...changes, was: wasOf(began, changes) },
    );
  await Promise.all([save(colleague, { leadNote: 'Call her' }), save(manager, { leadRating: 4 })]);
  expect((await save(manager, { leadNote: 'Mine' })).error).toBe('error.text_changed_meanwhile');
  expect(await event.hub.db.selectFrom('leads').select(['rating', 'note']).execute()).toEqual([
    { rating: 4, note: 'Call her' },
  ]);
});

test('a design or a note that began before another was saved is refused', async () => {
  const { manager } = await startAsAdmin();
  const began = parseTemplate(DEFAULT_TEMPLATE);
  const design = async (kept: number) => {
    const template = { ...began, elements: began.elements.slice(0, kept) };
    const mutation = `mutation ($template: BadgeTemplate!, $was: Was) {
      saveBadgeTemplate(editionId: 1, template: $template, was: $was) }`;
    return (await manager.ask(mutation, { template, was: { template: markOf(began) } })).error;
  };
  expect([await design(1), await design(2)]).toEqual([undefined, 'error.changed_meanwhile']);

  await manager.ask('mutation { saveTalk(editionId: 1, input: { title: "Maps" }) }');
  const write = async (note: string) => {
    const mutation = `mutation ($note: String!, $was: Was) {
      saveTalkNote(editionId: 1, talkId: 1, note: $note, was: $was) }`;
    return (await manager.ask(mutation, { note, was: { note: markOf('') } })).error;
  };
  expect([await write('Phone'), await write('Phone'), await write('Laptop')]).toEqual([
    undefined,
    undefined,
    'error.text_changed_meanwhile',
  ]);
});
