import { expect, test } from 'vitest';
import { findOffer, listOffers } from '#server/app/placement/offers.ts';
import { dueDayProblem, PLACEMENT_LIMITS } from '#shared/placement.ts';
import { DAY } from '#shared/time.ts';
import { mailboxOf } from '#support/mail.ts';
import { startJobFair } from '#support/placement.ts';

const ids = (page: { items: { id: number }[] }) => page.items.map(({ id }) => id);

test('a company is rejected with a reason, asks again, and may post once it is approved', async () => {
  const { event, admin, person, decide } = await startJobFair();
  const mailbox = await mailboxOf(event);
  const carla = await person('Carla Assunti');
  const decisions = async () =>
    (await mailbox.collect()).filter(({ recipients }) => !recipients.includes(admin.email));
  expect(await carla.request({ companyName: ' ' })).toBe('error.required');
  expect(await carla.request({ phoneNumber: 'call me' })).toBe('error.invalid_phone_number');
  expect(await carla.request({ privacyUrl: 'javascript:alert(1)' })).toBe('error.invalid_link');
  expect(await carla.request()).toBeUndefined();
  expect(await carla.save()).toBe('error.access_denied');

  expect(await decide(carla, '')).toBe('error.required');
  await decide(carla, 'Wrong link');
  const [rejection, ...others] = await decisions();
  expect([rejection!.recipients, others]).toEqual([[carla.email], []]);
  expect(rejection!.text).toContain('Wrong link');

  await carla.request({ privacyUrl: 'https://example.com/candidates' });
  expect(await carla.read('myJobCompany', 'status rejectionReason')).toEqual({
    status: 'pending',
    rejectionReason: '',
  });
  await decide(carla);
  const confirmations = await decisions();
  expect(new Set(confirmations.flatMap(({ recipients }) => recipients))).toEqual(
    new Set([carla.email, 'jobs@example.com']),
  );
  expect(confirmations[0]!.subject).toBe('Sample Works can now post job offers');
  expect(await carla.save()).toBe(1);
  expect(await carla.request({ companyName: 'Another' })).toBe('error.company_name_fixed');
  expect(await carla.request({ phoneNumber: '000 111222' })).toBeUndefined();
  expect(await carla.read('myJobCompany', 'status phoneNumber')).toEqual({
    status: 'approved',
    phoneNumber: '000 111222',
  });
});

test('an admin cannot approve details that changed after they were read', async () => {
  const { admin, person } = await startJobFair();
  const carla = await person('Carla Assunti');
  await carla.request();
  const [seen] = (await admin.read('jobCompanies', 'items { id revision }', 'status: pending'))
    .items;
  await carla.request({ companyName: 'Something Else' });
  expect(await admin.act('approveJobCompany', `id: ${seen.id}, revision: ${seen.revision}`)).toBe(
    'error.company_changed',
  );
});

test('withdrawing an approval takes the role and hides the offers, until it is given again', async () => {
  const { event, admin, company, decide } = await startJobFair();
  const works = await company('Sample Works');
  const id = await works.post();
  await decide(works, 'Complaints');
  const roles = event.hub.db.selectFrom('roles').select('role').where('accountId', '=', works.id);
  expect(await roles.execute()).toEqual([{ role: 'participant' }]);
  expect(await admin.read('jobOffer', 'id', `id: ${id}`)).toBe('error.offer_closed');
  expect(await works.save()).toBe('error.access_denied');
  await decide(works);
  expect(ids(await admin.read('jobOffers', 'items { id }'))).toEqual([id]);
});

test.each([
  ['2027-03-01', '2027-03-01', 'error.due_date_past'],
  ['2027-03-01', '2027-03-02', null],
  ['2027-03-01', '2028-03-01', null],
  ['2027-03-01', '2028-03-02', 'error.due_date_far'],
  ['2028-02-29', '2029-02-28', null],
  ['2028-02-29', '2029-03-01', 'error.due_date_far'],
  ['2027-01-01', '2027-02-30', 'error.invalid_input'],
])('on %s, the due date %s gives %s', (today, dueOn, problem) => {
  expect(dueDayProblem(dueOn, today)).toBe(problem);
});

test('an offer is open through its due day on the site’s clock, and then closes by itself', async () => {
  const { event, admin, company, inDays } = await startJobFair();
  const works = await company('Sample Works');
  expect(await works.save({ dueOn: inDays(0) })).toBe('error.due_date_past');
  expect(await works.save({ dueOn: inDays(368) })).toBe('error.due_date_far');
  const id = await works.post();
  await event.hub.db.updateTable('jobPosts').set({ dueOn: '2020-01-10' }).execute();
  const roles = [{ editionId: 1, role: 'participant' as const }];
  const viewer = {
    kind: 'account',
    accountId: admin.id,
    signInId: '',
    expiresAt: 0,
    roles,
  } as const;
  const at = (time: string) => ({ ...event.hub, clock: () => Date.parse(time) });
  const midnightInRome = '2020-01-10T23:00:00Z';
  expect(ids(await listOffers(at('2020-01-10T22:59:59Z'), viewer, { editionId: 1 }))).toEqual([id]);
  expect(ids(await listOffers(at(midnightInRome), viewer, { editionId: 1 }))).toEqual([]);
  await expect(findOffer(at(midnightInRome), viewer, { editionId: 1, id })).rejects.toThrow(
    'error.offer_closed',
  );

  expect(await works.save({ dueOn: '2020-01-10', jobTitle: 'Corrected' }, id)).toBe(id);
  expect(await works.act('setJobPostVisible', `id: ${id}, visible: true`)).toBe(
    'error.due_date_past',
  );
  await works.save({ dueOn: new Date(event.clock() + 9 * DAY).toISOString().slice(0, 10) }, id);
  expect(ids(await admin.read('jobOffers', 'items { id }'))).toEqual([id]);
});

test('a draft is seen, and an offer changed, only by its own company', async () => {
  const { company } = await startJobFair();
  const [works, rival] = [await company('Sample Works'), await company('Rival')];
  const [draft, posted] = [await works.save(), await works.post()];
  expect(ids(await works.read('jobPosts', 'items { id }'))).toEqual([posted, draft]);
  expect(ids(await works.read('jobPosts', 'items { id }', 'visible: false'))).toEqual([draft]);
  expect(ids(await works.read('jobPosts', 'items { id }', 'visible: true'))).toEqual([posted]);
  expect(await rival.read('jobOffer', 'id', `id: ${draft}`)).toBe('error.offer_closed');
  expect(await rival.read('jobOffers', 'items { id applicants }')).toEqual({
    items: [{ id: posted, applicants: null }],
  });
  expect([
    await rival.save({}, posted),
    await rival.act('setJobPostVisible', `id: ${posted}, visible: false`),
    await rival.act('deleteJobPost', `id: ${posted}`),
    await rival.read('jobPost', 'id', `id: ${posted}`),
    await rival.read('jobApplicants', 'next', `postId: ${posted}`),
    (await rival.http(`/v1/editions/1/exports/applicants?postId=${posted}`)).error,
  ]).toEqual(Array(6).fill('error.unknown_job_post'));
  await works.act('deleteJobPost', `id: ${draft}`);
  expect(ids(await works.read('jobPosts', 'items { id }'))).toEqual([posted]);
});

test('promoted offers come first across pages, and saves at once cannot pass their limit', async () => {
  const { admin, company } = await startJobFair();
  const works = await company('Sample Works');
  const promoted = await works.post({ promoted: true });
  const plain: number[] = [];
  for (let turn = 0; turn < PLACEMENT_LIMITS.page; turn += 1) plain.unshift(await works.post());
  const first = await admin.read('jobOffers', 'items { id } next');
  const second = await admin.read('jobOffers', 'items { id } next', `after: "${first.next}"`);
  expect([...ids(first), ...ids(second), second.next]).toEqual([promoted, ...plain, null]);
  const saves = await Promise.all([1, 2, 3].map(() => works.save({ promoted: true })));
  expect(saves.filter((saved) => saved === 'error.too_many_promoted')).toHaveLength(2);
});

test('offers are found by words, filters and stand, and outlive their stand', async () => {
  const { event, admin, company } = await startJobFair();
  const { db } = event.hub;
  const [works, rival] = [await company('Sample Works'), await company('Rival')];
  const engineer = await works.post();
  const intern = await rival.post({
    jobTitle: 'Intern',
    jobCategory: 'design',
    contractType: 'stage_internship',
    workLocation: 'Roma',
  });
  const found = async (filter: string) =>
    ids(await admin.read('jobOffers', 'items { id }', `filter: { ${filter} }`));
  expect(await found('query: "FORLI sampl"')).toEqual([engineer]);
  expect(await found('contractType: stage_internship, workingMethod: remote')).toEqual([intern]);
  expect(await found('jobCategory: design, query: "engineer"')).toEqual([]);

  expect(await admin.act('linkJobCompany', 'id: 1, standId: 1')).toBe('error.company_stand_gone');
  await db.insertInto('expos').values({ editionId: 1, name: 'Expo' }).execute();
  await db.insertInto('stands').values({ editionId: 1, expoId: 1, name: 'Sample Works' }).execute();
  await admin.act('linkJobCompany', 'id: 1, standId: 1');
  expect(await found('standId: 1')).toEqual([engineer]);
  await db.deleteFrom('stands').execute();
  expect(await admin.read('jobOffer', 'standId', `id: ${engineer}`)).toEqual({ standId: null });
});
