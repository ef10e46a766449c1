import { pageType } from '#server/platform/graphql/page-type.ts';
import { builder } from '#server/platform/graphql/builder.ts';
import { listApplicants, listFindable, type Candidate } from './applicants.ts';
import { applyToOffer, withdrawApplication } from './applications.ts';
import { candidacyOf, giveConsents, memberOf, saveChoices, withdrawConsents } from './candidacy.ts';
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
const authScopes = { account: true };
const done = (): boolean => true;

builder.queryFields((t) => {
  const edition = { editionId: t.arg.int() };
  const paged = { ...edition, after: t.arg.string({ required: false }) };
  const one = { ...edition, id: t.arg.int() };
  return {
    jobOffers: t.field({
      type: OfferList,
      description: 'Those that are open: promoted ones first, then the newest.',
      authScopes,
      args: { ...paged, filter: t.arg({ type: FilterInput, required: false }) },
      resolve: (_root, input, { hub, viewer }) => listOffers(hub, viewer, input),
    }),
    jobOffer: t.field({
      type: OfferType,
      authScopes,
      args: one,
      resolve: (_root, input, { hub, viewer }) => findOffer(hub, viewer, input),
    }),
    myJobApplications: t.field({
      type: OfferList,
      authScopes,
      args: paged,
      resolve: (_root, input, { hub, viewer }) => appliedOffers(hub, viewer, input),
    }),
    myCandidacy: t.field({
      type: CandidacyType,
      authScopes,
      args: edition,
      resolve: (_root, { editionId }, { hub, viewer }) =>
        candidacyOf(hub.db, memberOf(viewer, editionId)),
    }),
    myJobCompany: t.field({
      type: CompanyType,
      nullable: true,
      authScopes,
      args: edition,
      resolve: (_root, { editionId }, { hub, viewer }) => ownCompany(hub, viewer, editionId),
    }),
    jobPosts: t.field({
      type: OfferList,
      description: "The offers of the viewer's company.",
      authScopes,
      args: { ...paged, visible: t.arg.boolean({ required: false }) },
      resolve: (_root, input, { hub, viewer }) => managedOffers(hub, viewer, input),
    }),
    jobPost: t.field({
      type: OfferType,
      authScopes,
      args: one,
      resolve: (_root, input, { hub, viewer }) => managedOffer(hub, viewer, input),
    }),
    jobApplicants: t.field({
      type: CandidateList,
      authScopes,
      args: { ...paged, postId: t.arg.int() },
      resolve: (_root, input, { hub, viewer }) => listApplicants(hub, viewer, input),
    }),
    jobCandidates: t.field({
      type: CandidateList,
      description: 'Those who let every approved company read their CV.',
      authScopes,
      args: { ...paged, query: t.arg.string({ required: false }) },
      resolve: (_root, input, { hub, viewer }) => listFindable(hub, viewer, input),
    }),
    jobCompanies: t.field({
      type: CompanyList,
      authScopes,
      args: { ...paged, status: t.arg({ type: Status }) },
      resolve: (_root, input, { hub, viewer }) => listCompanies(hub, viewer, input),
    }),
    jobStandChoices: t.field({
      type: [StandChoiceType],
      authScopes,
      args: edition,
      resolve: (_root, { editionId }, { hub, viewer }) => standChoices(hub, viewer, editionId),
    }),
  };
});

builder.mutationFields((t) => {
  const edition = { editionId: t.arg.int() };
  const one = { ...edition, id: t.arg.int() };
  const seen = { ...one, revision: t.arg.int() };
  const choice = t.arg.boolean({ required: false });
  return {
    requestJobCompany: t.boolean({
      description:
        'Makes, corrects or resubmits a request, or changes an approved company’s contacts.',
      authScopes,
      args: {
        ...edition,
        input: t.arg({ type: CompanyInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, input, { hub, viewer }) => requestCompany(hub, viewer, input).then(done),
    }),
    approveJobCompany: t.boolean({
      authScopes,
      args: seen,
      resolve: (_root, input, { hub, viewer }) => approveCompany(hub, viewer, input).then(done),
    }),
    rejectJobCompany: t.boolean({
      description: 'Rejects a request, or withdraws an approval.',
      authScopes,
      args: { ...seen, rejectionReason: t.arg.string() },
      resolve: (_root, input, { hub, viewer }) => rejectCompany(hub, viewer, input).then(done),
    }),
    linkJobCompany: t.boolean({
      authScopes,
      args: { ...one, standId: t.arg.int({ required: false }) },
      resolve: (_root, input, { hub, viewer }) => linkCompanyToStand(hub, viewer, input).then(done),
    }),
    saveJobPost: t.int({
      description: 'With no `id` it adds a draft. Returns the id.',
      authScopes,
      args: {
        ...edition,
        id: t.arg.int({ required: false }),
        input: t.arg({ type: PostInput }),
        was: t.arg({ type: 'Was', required: false }),
      },
      resolve: (_root, input, { hub, viewer }) => savePost(hub, viewer, input),
    }),
    setJobPostVisible: t.boolean({
      authScopes,
      args: { ...one, visible: t.arg.boolean() },
      resolve: (_root, input, { hub, viewer }) => setPostVisible(hub, viewer, input).then(done),
    }),
    deleteJobPost: t.boolean({
      authScopes,
      args: one,
      resolve: (_root, input, { hub, viewer }) => deletePost(hub, viewer, input).then(done),
    }),
    givePlacementConsents: t.boolean({
      authScopes,
      args: { ...edition, policyVersion: t.arg.string(), accepted: t.arg({ type: [Consent] }) },
      resolve: (_root, input, { hub, viewer }) =>
        giveConsents(hub, memberOf(viewer, input.editionId), input).then(done),
    }),
    withdrawPlacementConsents: t.boolean({
      description: 'Deletes the CV and every application.',
      authScopes,
      args: edition,
      resolve: (_root, { editionId }, { hub, viewer }) =>
        withdrawConsents(hub, memberOf(viewer, editionId)).then(done),
    }),
    savePlacementChoices: t.boolean({
      authScopes,
      args: { ...edition, findable: choice, availableForWork: choice },
      resolve: (_root, input, { hub, viewer }) =>
        saveChoices(hub, memberOf(viewer, input.editionId), input).then(done),
    }),
    deleteCv: t.boolean({
      authScopes,
      args: edition,
      resolve: (_root, { editionId }, { hub, viewer }) =>
        deleteCv(hub, memberOf(viewer, editionId)).then(done),
    }),
    applyToJobOffer: t.boolean({
      authScopes,
      args: one,
      resolve: (_root, { editionId, id }, { hub, viewer }) =>
        applyToOffer(hub, memberOf(viewer, editionId), id).then(done),
    }),
    withdrawJobApplication: t.boolean({
      authScopes,
      args: one,
      resolve: (_root, { editionId, id }, { hub, viewer }) =>
        withdrawApplication(hub, memberOf(viewer, editionId), id).then(done),
    }),
  };
});
