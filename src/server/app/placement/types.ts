import { PersonCardType } from '#server/app/people/card-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { wordsType } from '#server/platform/graphql/words.ts';
import { COMPANY_STATUSES, CONTRACT_TYPES, JOB_CATEGORIES } from '#shared/placement.ts';
import { PLACEMENT_CONSENTS, WORKING_METHODS } from '#shared/placement.ts';
import { toIso } from '#shared/time.ts';
import type { Candidate, CandidateLink } from './applicants.ts';
import type { Candidacy } from './candidacy.ts';
import type { CompanyView } from './companies.ts';
import type { StandChoice } from './decisions.ts';
import type { Offer } from './offers.ts';

export const Status = wordsType('JobCompanyStatus', COMPANY_STATUSES);
export const Consent = wordsType('PlacementConsent', PLACEMENT_CONSENTS);
const Category = wordsType('JobCategory', JOB_CATEGORIES);
const Contract = wordsType('JobContractType', CONTRACT_TYPES);
const Method = wordsType('JobWorkingMethod', WORKING_METHODS);

const isoOrNull = (at: number | null): string | null => (at === null ? null : toIso(at));

export const CompanyType = builder.objectRef<CompanyView>('JobCompany').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    companyName: t.exposeString('companyName'),
    managerName: t.exposeString('managerName'),
    managerEmail: t.exposeString('managerEmail'),
    phoneNumber: t.exposeString('phoneNumber'),
    privacyUrl: t.exposeString('privacyUrl'),
    accountEmail: t.exposeString('accountEmail', { description: 'Of the account that asked.' }),
    status: t.expose('status', { type: Status }),
    canPost: t.boolean({
      description: 'It is approved, and its manager still has the role.',
      resolve: ({ canPost }) => canPost === 1,
    }),
    rejectionReason: t.exposeString('rejectionReason'),
    revision: t.exposeInt('revision', { description: 'A decision names the one that it saw.' }),
    standId: t.exposeInt('standId', { nullable: true }),
    requestedAt: t.field({ type: 'Instant', resolve: ({ requestedAt }) => toIso(requestedAt) }),
  }),
});

export const StandChoiceType = builder.objectRef<StandChoice>('JobStandChoice').implement({
  fields: (t) => ({ id: t.exposeInt('id'), name: t.exposeString('name') }),
});

export const OfferType = builder.objectRef<Offer>('JobOffer').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    jobTitle: t.exposeString('jobTitle'),
    jobCategory: t.expose('jobCategory', { type: Category }),
    contractType: t.expose('contractType', { type: Contract }),
    workingMethod: t.expose('workingMethod', { type: Method }),
    workLocation: t.exposeString('workLocation'),
    jobDescription: t.exposeString('jobDescription', { description: 'Markdown.' }),
    dueOn: t.expose('dueOn', { type: 'Day', description: 'The last day on which to apply.' }),
    createdAt: t.field({ type: 'Instant', resolve: ({ createdAt }) => toIso(createdAt) }),
    visible: t.boolean({
      description: 'Posted, not a draft.',
      resolve: ({ posted }) => posted === 1,
    }),
    promoted: t.boolean({ resolve: ({ promoted }) => promoted === 1 }),
    isOpen: t.exposeBoolean('isOpen'),
    isExpired: t.exposeBoolean('isExpired'),
    isOwn: t.exposeBoolean('isOwn'),
    companyName: t.exposeString('companyName'),
    privacyUrl: t.exposeString('privacyUrl'),
    standId: t.exposeInt('standId', { nullable: true }),
    expoId: t.exposeInt('expoId', { nullable: true }),
    appliedAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ appliedAt }) => isoOrNull(appliedAt),
    }),
    applicants: t.exposeInt('applicants', {
      nullable: true,
      description: 'Only for its own company.',
    }),
  }),
});

const LinkType = builder.objectRef<CandidateLink>('JobCandidateLink').implement({
  fields: (t) => ({ name: t.exposeString('name'), url: t.exposeString('url') }),
});

export const CandidateType = builder.objectRef<Candidate>('JobCandidate').implement({
  fields: (t) => ({
    person: t.expose('person', { type: PersonCardType }),
    email: t.exposeString('email', { nullable: true, description: 'Only with an application.' }),
    appliedAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ appliedAt }) => isoOrNull(appliedAt),
    }),
    place: t.exposeString('place'),
    biography: t.exposeString('biography'),
    links: t.expose('links', { type: [LinkType] }),
    availableForWork: t.exposeBoolean('availableForWork'),
    hasCv: t.exposeBoolean('hasCv'),
  }),
});

export const CandidacyType = builder.objectRef<Candidacy>('JobCandidacy').implement({
  fields: (t) => ({
    accountId: t.exposeInt('accountId'),
    policyVersion: t.exposeString('policyVersion', { description: 'The one in force.' }),
    consentedAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ consentedAt }) => isoOrNull(consentedAt),
    }),
    isCurrent: t.exposeBoolean('isCurrent', { description: 'The consents were given under it.' }),
    findable: t.exposeBoolean('findable'),
    availableForWork: t.exposeBoolean('availableForWork'),
    cvSize: t.exposeInt('cvSize', { nullable: true, description: 'In bytes.' }),
    cvUploadedAt: t.field({
      type: 'Instant',
      nullable: true,
      resolve: ({ cvUploadedAt }) => isoOrNull(cvUploadedAt),
    }),
  }),
});

export const CompanyInput = builder.inputType('JobCompanyInput', {
  fields: (t) => ({
    companyName: t.string(),
    managerName: t.string(),
    managerEmail: t.string(),
    phoneNumber: t.string(),
    privacyUrl: t.string(),
  }),
});

export const PostInput = builder.inputType('JobPostInput', {
  fields: (t) => ({
    jobTitle: t.string(),
    jobCategory: t.field({ type: Category }),
    contractType: t.field({ type: Contract }),
    workingMethod: t.field({ type: Method }),
    workLocation: t.string(),
    jobDescription: t.string(),
    dueOn: t.string({ description: 'YYYY-MM-DD: later than today, and within 12 months.' }),
    promoted: t.boolean(),
  }),
});

export const FilterInput = builder.inputType('JobOfferFilter', {
  fields: (t) => ({
    query: t.string({ required: false }),
    jobCategory: t.field({ type: Category, required: false }),
    contractType: t.field({ type: Contract, required: false }),
    workingMethod: t.field({ type: Method, required: false }),
    standId: t.int({ required: false }),
  }),
});
