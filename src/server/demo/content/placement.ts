import { grantRole } from '#server/core/accounts/accounts.ts';
import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import { flag } from '#server/platform/database/tables/columns.ts';
import type { Hub } from '#server/platform/hub.ts';
import { PLACEMENT_CONSENTS, type CompanyStatus } from '#shared/placement.ts';
import type { ContractType, JobCategory, WorkingMethod } from '#shared/placement.ts';
import { fullName } from '#shared/roster.ts';
import { DAY, dayOf, HOUR } from '#shared/time.ts';
import { postSearchText } from '#server/app/placement/posts.ts';

type Post = [
  string,
  JobCategory,
  ContractType,
  WorkingMethod,
  string,
  ('promoted' | 'draft' | 'expired')?,
];

/** The first is that of company@example.com. */
const COMPANIES: [string, CompanyStatus, Post[]][] = [
  [
    'Sample Works',
    'approved',
    [
      ['Senior front-end developer', 'software', 'full_time', 'hybrid', 'Milano', 'promoted'],
      ['Product designer', 'design', 'full_time', 'remote', 'Italy'],
      ['Data analyst intern', 'data', 'stage_internship', 'on_site', 'Milano'],
      ['Technical writer', 'product', 'freelance', 'remote', 'Europe'],
      ['Head of customer care', 'support', 'full_time', 'hybrid', 'Bologna', 'draft'],
      ['Summer event assistant', 'operations', 'temporary', 'on_site', 'Rimini', 'expired'],
    ],
  ],
  [
    'Fittizia Energia',
    'approved',
    [
      ['Grid automation engineer', 'engineering', 'full_time', 'on_site', 'Torino', 'promoted'],
      ['Machine learning researcher', 'research', 'full_time', 'hybrid', 'Torino'],
      ['Payroll specialist', 'people', 'part_time', 'hybrid', 'Genova'],
      ['Financial controller', 'finance', 'temporary', 'on_site', 'Roma'],
    ],
  ],
  [
    'Mockup Media',
    'approved',
    [
      ['Content strategist', 'marketing', 'freelance', 'remote', 'Italy'],
      ['Account executive', 'sales', 'full_time', 'hybrid', 'Firenze'],
      ['Mobile developer', 'software', 'full_time', 'remote', 'Europe'],
      ['Motion design intern', 'design', 'stage_internship', 'on_site', 'Napoli'],
    ],
  ],
  ['Ipotesi Bio', 'pending', []],
  ['Lorem Logistics', 'pending', []],
  ['Segnaposto Consulting', 'rejected', []],
];
const CANDIDATES = 9;
const REJECTION =
  'The link leads to your home page. Please give the privacy policy for candidates.';

const describe = (title: string, company: string): string =>
  `${company}, an invented company, is looking for its next **${title.toLowerCase()}**.

## What you will do

- Join a team of six, and own your work from the idea to the result
- Talk to customers every week

## What we offer

- A budget for training and conferences
- Flexible hours`;

interface Person {
  id: number;
  email: string;
  firstName: string | null;
  lastName: string | null;
  role: string | null;
}

interface Scene {
  db: Db;
  editionId: number;
  now: number;
  timezone: string;
  policyVersion: string;
}

/** Returns the ids of its offers. */
async function inventCompany(
  { db, editionId, now, timezone }: Scene,
  manager: Person,
  [companyName, status, posts]: (typeof COMPANIES)[number],
): Promise<number[]> {
  const stand = await db
    .selectFrom('stands')
    .select('id')
    .where((eb) => eb.and({ editionId, name: companyName }))
    .executeTakeFirst();
  const { id: companyId } = await db
    .insertInto('companies')
    .values({
      editionId,
      accountId: manager.id,
      companyName,
      managerName: fullName(manager),
      managerEmail: manager.email,
      phoneNumber: '+39 000 000 0000',
      privacyUrl: 'https://example.com/privacy',
      status,
      rejectionReason: status === 'rejected' ? REJECTION : '',
      standId: stand?.id,
      requestedAt: now - (status === 'pending' ? 3 * HOUR : 20 * DAY),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (status === 'approved')
    await grantRole(db, manager.id, { editionId, role: 'company-manager' });

  const ids: number[] = [];
  for (const [jobTitle, jobCategory, contractType, workingMethod, workLocation, state] of posts) {
    const dueOn = dayOf(now + (state === 'expired' ? -3 : 30 + 9 * ids.length) * DAY, timezone);
    const jobDescription = describe(jobTitle, companyName);
    const post = {
      jobTitle,
      jobCategory,
      contractType,
      workingMethod,
      workLocation,
      jobDescription,
      dueOn,
    };
    const { id } = await db
      .insertInto('jobPosts')
      .values({
        ...post,
        editionId,
        companyId,
        posted: flag(state !== 'draft'),
        promoted: flag(state === 'promoted'),
        search: postSearchText(post, companyName),
        createdAt: now - (15 - ids.length) * DAY,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    ids.push(id);
  }
  return ids;
}

async function inventCandidate(
  { db, editionId, now, policyVersion }: Scene,
  person: Person,
  { turn, postIds }: { turn: number; postIds: number[] },
): Promise<void> {
  const { inventCv } = await import('./placement-cv.ts');
  const member = { accountId: person.id, editionId, policyVersion };
  const at = now - (CANDIDATES - turn) * 7 * HOUR;
  const findable = flag(turn % 2 === 1);
  const kinds = [...PLACEMENT_CONSENTS, ...(findable ? (['findable'] as const) : [])];
  await db
    .insertInto('placementConsents')
    .values(kinds.map((kind) => ({ ...member, kind, accepted: 1, at })))
    .execute();
  const { id: candidateId } = await db
    .insertInto('candidates')
    .values({ ...member, consentedAt: at, findable })
    .returning('id')
    .executeTakeFirstOrThrow();
  const bytes = await inventCv(fullName(person), person.role ?? '');
  await db
    .insertInto('cvs')
    .values({ candidateId, size: bytes.length, uploadedAt: at, bytes })
    .execute();
  for (const postId of postIds)
    await db.insertInto('jobApplications').values({ postId, candidateId, appliedAt: at }).execute();
}

export async function inventPlacement(hub: Hub, editionId: number): Promise<void> {
  const { timezone, site } = await contextOf(hub.db, editionId);
  const people = await hub.db
    .selectFrom('participations')
    .innerJoin('accounts', 'accounts.id', 'participations.accountId')
    .leftJoin('profiles', 'profiles.accountId', 'accounts.id')
    .select(['id', 'email', 'firstName', 'lastName', 'role'])
    .where('editionId', '=', editionId)
    .orderBy('id', 'desc')
    .execute();
  const named = (email: string): Person[] => people.filter((person) => person.email === email);
  const managers = [...named('company@example.com'), ...people.slice(CANDIDATES)];
  const candidates = [...named('attendee@example.com'), ...people.slice(1, CANDIDATES)];

  await hub.db.transaction().execute(async (db) => {
    const scene = { db, editionId, now: hub.clock(), timezone, policyVersion: site.policyVersion };
    const offers: number[] = [];
    for (const [turn, company] of COMPANIES.entries()) {
      const manager = managers[turn];
      if (manager) offers.push(...(await inventCompany(scene, manager, company)));
    }
    for (const [turn, person] of candidates.entries()) {
      const postIds = offers.filter((_, at) => at === (turn < 5 ? 0 : 1) || at === 6 + turn);
      await inventCandidate(scene, person, { turn, postIds });
    }
  });
}
