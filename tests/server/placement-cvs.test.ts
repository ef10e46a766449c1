import { expect, test } from 'vitest';
import { inventCv } from '#server/demo/content/placement-cv.ts';
import { PASSWORD } from '#support/hub.ts';
import { CV, PROGRAM, startJobFair, tooLargeCv } from '#support/placement.ts';

const NOT_SHARED = 'error.cv_not_shared';
const ALL = 'accepted: [keeping, applying]';

async function startWithApplicant() {
  const fair = await startJobFair();
  const works = await fair.company('Sample Works');
  const ada = await fair.candidate('Ada Quillfeather');
  const id = await works.post();
  expect(await ada.act('applyToJobOffer', `id: ${id}`)).toBeUndefined();
  expect((await works.cvOf(ada)).bytes).toEqual(CV);
  return { ...fair, works, ada, id };
}

test('a CV needs every consent, each kept with its time and the policy’s version', async () => {
  const { event, person } = await startJobFair();
  const ada = await person('Ada Quillfeather');
  const needed = 'error.placement_consents_needed';
  expect(await ada.upload(CV)).toBe(needed);
  expect(await ada.act('savePlacementChoices', 'findable: true')).toBe(needed);
  expect(await ada.act('givePlacementConsents', 'policyVersion: "1", accepted: [keeping]')).toBe(
    needed,
  );
  expect(await ada.act('givePlacementConsents', `policyVersion: "0", ${ALL}`)).toBe(
    'error.policy_updated',
  );
  const before = event.clock();
  await ada.act('givePlacementConsents', `policyVersion: "1", ${ALL}`);
  expect(await ada.upload(CV)).toBeUndefined();
  await event.hub.db.updateTable('sites').set({ settings: '{"policyVersion":"2"}' }).execute();
  expect(await ada.upload(CV)).toBe(needed);
  await ada.act('withdrawPlacementConsents');
  const kept = await event.hub.db
    .selectFrom('placementConsents')
    .selectAll()
    .orderBy('id')
    .execute();
  expect(kept.map((row) => `${row.kind} ${row.accepted} ${row.policyVersion}`)).toEqual([
    'keeping 1 1',
    'applying 1 1',
    'keeping 0 2',
    'applying 0 2',
  ]);
  expect(kept[0]!.at).toBeGreaterThanOrEqual(before);
  expect(await event.hub.db.selectFrom('cvs').select('size').execute()).toEqual([]);
});

test('a renamed program and a 26 MB file are refused, and the last CV stays until it is replaced', async () => {
  const ada = await (await startJobFair()).candidate('Ada Quillfeather');
  expect(await ada.upload(PROGRAM)).toBe('error.not_a_pdf');
  expect(await ada.upload(tooLargeCv())).toBe('error.file_too_large');
  const { bytes, headers } = await ada.cvOf(ada);
  expect([bytes, headers.get('cache-control')]).toEqual([CV, 'no-store']);
  const newer = await inventCv('Ada', 'Director');
  await ada.upload(newer);
  expect((await ada.cvOf(ada)).bytes).toEqual(newer);
});

test('a person applies once, with a CV, to an open offer of someone else’s', async () => {
  const { works, ada, id, candidate } = await startWithApplicant();
  expect(await ada.act('applyToJobOffer', `id: ${id}`)).toBe('error.already_applied');
  expect(await works.act('applyToJobOffer', `id: ${id}`)).toBe('error.own_offer');
  const bo = await candidate('Bo Sample');
  await bo.act('deleteCv');
  expect(await bo.act('applyToJobOffer', `id: ${id}`)).toBe('error.cv_needed');
  await works.act('setJobPostVisible', `id: ${id}, visible: false`);
  expect(await bo.act('applyToJobOffer', `id: ${id}`)).toBe('error.offer_closed');
  expect((await ada.read('myJobApplications', 'items { id isOpen jobDescription }')).items).toEqual(
    [{ id, isOpen: false, jobDescription: '' }],
  );
  expect((await bo.read('myJobApplications', 'items { id }')).items).toEqual([]);
  expect(
    (await works.read('jobApplicants', 'items { email hasCv }', `postId: ${id}`)).items,
  ).toEqual([{ email: ada.email, hasCv: true }]);
  const { bytes } = await works.http('/v1/editions/1/exports/applicants?format=json');
  expect(JSON.parse(bytes.toString())).toMatchObject([
    { offer: 'Engineer', lastName: 'Quillfeather', email: ada.email },
  ]);
});

test('another company, another attendee and an admin are refused a CV', async () => {
  const { ada, admin, company, person, decide } = await startWithApplicant();
  expect((await (await company('Rival')).cvOf(ada)).error).toBe(NOT_SHARED);
  await ada.act('savePlacementChoices', 'findable: true');
  expect((await (await person('Bo Sample')).cvOf(ada)).error).toBe(NOT_SHARED);
  await admin.request();
  await decide(admin);
  expect((await admin.cvOf(ada)).error).toBe('error.cv_not_for_admins');
});

type Scene = Awaited<ReturnType<typeof startWithApplicant>>;
const dropRoles = ({ event }: Scene, id: number) =>
  event.hub.db.deleteFrom('roles').where('accountId', '=', id);

test.each<[string, (scene: Scene) => Promise<unknown>]>([
  ['the application is withdrawn', ({ ada, id }) => ada.act('withdrawJobApplication', `id: ${id}`)],
  ['the consents are withdrawn', ({ ada }) => ada.act('withdrawPlacementConsents')],
  ['the CV is deleted', ({ ada }) => ada.act('deleteCv')],
  ['the offer is deleted', ({ works, id }) => works.act('deleteJobPost', `id: ${id}`)],
  ['its approval is withdrawn', ({ works, decide }) => decide(works, 'Complaints')],
  [
    'its manager loses the role',
    (scene) => dropRoles(scene, scene.works.id).where('role', '=', 'company-manager').execute(),
  ],
  ['the candidate leaves the edition', (scene) => dropRoles(scene, scene.ada.id).execute()],
])('a company loses a CV at once when %s', async (_when, change) => {
  const scene = await startWithApplicant();
  await change(scene);
  expect((await scene.works.cvOf(scene.ada)).error).toBe(NOT_SHARED);
});

test('approved companies find only those who chose it and have not blocked them, with no email', async () => {
  const { company, candidate } = await startJobFair();
  const works = await company('Sample Works');
  const ada = await candidate('Ada Quillfeather');
  const found = async (args = '') =>
    (await works.read('jobCandidates', 'items { email availableForWork person { name } }', args))
      .items;
  await ada.act('savePlacementChoices', 'availableForWork: true');
  expect(await found()).toEqual([]);
  await ada.act('savePlacementChoices', 'findable: true');
  expect(await found('query: "quill"')).toEqual([
    { email: null, availableForWork: true, person: { name: 'Ada Quillfeather' } },
  ]);
  expect(await found('query: "zed"')).toEqual([]);
  expect((await works.cvOf(ada)).bytes).toEqual(CV);
  await ada.act('setBlocked', `accountId: ${works.id}, blocked: true`);
  expect([await found(), (await works.cvOf(ada)).error]).toEqual([[], NOT_SHARED]);
  await ada.act('setBlocked', `accountId: ${works.id}, blocked: false`);
  await ada.act('savePlacementChoices', 'findable: false');
  expect([await found(), (await works.cvOf(ada)).error]).toEqual([[], NOT_SHARED]);
});

test('a CV and its applications are exported and erased with their account, as is a company', async () => {
  const { event, works, ada } = await startWithApplicant();
  expect(JSON.parse((await ada.http('/v1/personal-data')).bytes.toString())).toMatchObject({
    cvs: [{ base64: CV.toString('base64') }],
    jobApplications: [{ companyName: 'Sample Works', jobTitle: 'Engineer' }],
  });
  for (const leaver of [works, ada])
    expect(
      (await leaver.ask(`mutation { deleteOwnAccount(password: "${PASSWORD}") }`)).error,
    ).toBeUndefined();
  for (const table of [
    'cvs',
    'jobApplications',
    'jobPosts',
    'companies',
    'placementConsents',
  ] as const)
    expect(await event.hub.db.selectFrom(table).selectAll().execute()).toEqual([]);
});
