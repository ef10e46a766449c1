import { nameOf } from '#server/core/audit/subjects.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { pageType } from '#server/platform/graphql/page-type.ts';
import { memberOf } from '#server/platform/viewer.ts';
import { listApplicants, listFindable, type Candidate } from './applicants.ts';
import { applyToOffer, withdrawApplication } from './applications.ts';
import { candidacyOf, giveConsents, saveChoices, withdrawConsents } from './candidacy.ts';
import { listCompanies, ownCompany, requestCompany, type CompanyView } from './companies.ts';
import { deleteCv } from './cvs.ts';
import { approveCompany, linkCompanyToStand, rejectCompany, standChoices } from './decisions.ts';
import { appliedOffers, findOffer, listOffers, managedOffer, managedOffers } from './offers.ts';
import type { Offer } from './offers.ts';
import { deletePost, savePost, setPostVisible } from './posts.ts';
import { CandidacyType, CandidateType, CompanyInput, CompanyType, Consent } from './types.ts';
import { FilterInput, OfferType, PostInput, StandChoiceType, Status } from './types.ts';

const OfferList = pageType<Offer>(OfferType);
const CompanyList = pageType<CompanyView>(CompanyType);
const CandidateList = pageType<Candidate>(CandidateType);

export const queries: Queries = (t) => {
  const paged = { after: t.arg.string({ required: false }) };
  const one = { id: t.arg.int() };
  return {
    jobOffers: editionField(t, {
      type: OfferList,
      description: 'Those that are open: promoted ones first, then the newest.',
      role: 'member',
      args: { ...paged, filter: t.arg({ type: FilterInput, required: false }) },
      resolve: (input, { hub, viewer }) => listOffers(hub, viewer, input),
    }),
    jobOffer: editionField(t, {
      type: OfferType,
      role: 'member',
      args: one,
      resolve: (input, { hub, viewer }) => findOffer(hub, viewer, input),
    }),
    myJobApplications: editionField(t, {
      type: OfferList,
      role: 'member',
      args: paged,
      resolve: (input, { hub, viewer }) => appliedOffers(hub, viewer, input),
    }),
    myCandidacy: editionField(t, {
      type: CandidacyType,
      role: 'member',
      modules: [],
      resolve: ({ editionId }, { hub, viewer }) => candidacyOf(hub.db, memberOf(viewer, editionId)),
    }),
    myJobCompany: editionField(t, {
      type: CompanyType,
      nullable: true,
      role: 'member',
      resolve: ({ editionId }, { hub, viewer }) => ownCompany(hub, viewer, editionId),
    }),
    jobPosts: editionField(t, {
      type: OfferList,
      description: "The offers of the viewer's company.",
      role: 'member',
      args: { ...paged, visible: t.arg.boolean({ required: false }) },
      resolve: (input, { hub, viewer }) => managedOffers(hub, viewer, input),
    }),
    jobPost: editionField(t, {
      type: OfferType,
      role: 'member',
      args: one,
      resolve: (input, { hub, viewer }) => managedOffer(hub, viewer, input),
    }),
    jobApplicants: editionField(t, {
      type: CandidateList,
      role: 'member',
      args: { ...paged, postId: t.arg.int() },
      resolve: (input, { hub, viewer }) => listApplicants(hub, viewer, input),
    }),
    jobCandidates: editionField(t, {
      type: CandidateList,
      description: 'Those who let every approved company read their CV.',
      role: 'member',
      args: { ...paged, query: t.arg.string({ required: false }) },
      resolve: (input, { hub, viewer }) => listFindable(hub, viewer, input),
    }),
    jobCompanies: editionField(t, {
      type: CompanyList,
      role: 'organise',
      args: { ...paged, status: t.arg({ type: Status }) },
      resolve: (input, { hub }) => listCompanies(hub, input),
    }),
    jobStandChoices: editionField(t, {
      type: [StandChoiceType],
      role: 'organise',
      resolve: ({ editionId }, { hub }) => standChoices(hub, editionId),
    }),
  };
};

export const mutations: Mutations = (t) => {
  const one = { id: t.arg.int() };
  const seen = { ...one, revision: t.arg.int() };
  const choice = t.arg.boolean({ required: false });
  return {
    requestJobCompany: editionField(t, {
      description:
        'Makes, corrects or resubmits a request, or changes an approved company’s contacts.',
      role: 'member',
      args: {
        input: t.arg({ type: CompanyInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (input, { hub, viewer }) => requestCompany(hub, viewer, input),
    }),
    approveJobCompany: editionField(t, {
      role: 'organise',
      audit: 'approveJobCompany',
      subject: nameOf('companies', 'companyName'),
      args: seen,
      resolve: (input, { hub }) => approveCompany(hub, input),
    }),
    rejectJobCompany: editionField(t, {
      description: 'Rejects a request, or withdraws an approval.',
      role: 'organise',
      audit: async (args, db) =>
        (await nameOf('companies', 'status')(args, db)) === 'approved'
          ? 'suspendJobCompany'
          : 'refuseJobCompany',
      subject: nameOf('companies', 'companyName'),
      args: { ...seen, rejectionReason: t.arg.string() },
      resolve: (input, { hub }) => rejectCompany(hub, input),
    }),
    linkJobCompany: editionField(t, {
      role: 'organise',
      audit: 'linkJobCompany',
      subject: nameOf('companies', 'companyName'),
      args: { ...one, standId: t.arg.int({ required: false }) },
      resolve: (input, { hub }) => linkCompanyToStand(hub, input),
    }),
    saveJobPost: editionField(t, {
      type: 'Int',
      description: 'With no `id` it adds a draft. Returns the id.',
      role: 'member',
      args: {
        id: t.arg.int({ required: false }),
        input: t.arg({ type: PostInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (input, { hub, viewer }) => savePost(hub, viewer, input),
    }),
    setJobPostVisible: editionField(t, {
      role: 'member',
      args: { ...one, visible: t.arg.boolean() },
      resolve: (input, { hub, viewer }) => setPostVisible(hub, viewer, input),
    }),
    deleteJobPost: editionField(t, {
      role: 'member',
      args: one,
      resolve: (input, { hub, viewer }) => deletePost(hub, viewer, input),
    }),
    givePlacementConsents: editionField(t, {
      role: 'member',
      args: { policyVersion: t.arg.string(), accepted: t.arg({ type: [Consent] }) },
      resolve: (input, { hub, viewer }) =>
        giveConsents(hub, memberOf(viewer, input.editionId), input),
    }),
    withdrawPlacementConsents: editionField(t, {
      description: 'Deletes the CV and every application, even while the module is off.',
      role: 'member',
      modules: [],
      resolve: ({ editionId }, { hub, viewer }) =>
        withdrawConsents(hub, memberOf(viewer, editionId)),
    }),
    savePlacementChoices: editionField(t, {
      role: 'member',
      args: { findable: choice, availableForWork: choice },
      resolve: (input, { hub, viewer }) =>
        saveChoices(hub, memberOf(viewer, input.editionId), input),
    }),
    deleteCv: editionField(t, {
      role: 'member',
      resolve: ({ editionId }, { hub, viewer }) => deleteCv(hub, memberOf(viewer, editionId)),
    }),
    applyToJobOffer: editionField(t, {
      role: 'member',
      args: one,
      resolve: ({ editionId, id }, { hub, viewer }) =>
        applyToOffer(hub, memberOf(viewer, editionId), id),
    }),
    withdrawJobApplication: editionField(t, {
      role: 'member',
      args: one,
      resolve: ({ editionId, id }, { hub, viewer }) =>
        withdrawApplication(hub, memberOf(viewer, editionId), id),
    }),
  };
};
