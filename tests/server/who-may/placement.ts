import { MEMBERS, type WhoMay } from '#support/who-may.ts';

const ONE = 'editionId: 1, id: 999';
const COMPANY =
  '{ companyName: "", managerName: "", managerEmail: "", phoneNumber: "", privacyUrl: "" }';
const POST = `{ jobTitle: "", jobCategory: other, contractType: freelance, workingMethod: remote,
  workLocation: "", jobDescription: "", dueOn: "", promoted: false }`;

/** An approved company's own manager: no role is enough. */
const ITS_MANAGER: string[] = [];

export default [
  ['query { jobOffers(editionId: 1) { next } }', MEMBERS],
  [`query { jobOffer(${ONE}) { id } }`, MEMBERS],
  ['query { myJobApplications(editionId: 1) { next } }', MEMBERS],
  ['query { myCandidacy(editionId: 1) { findable } }', MEMBERS],
  ['query { myJobCompany(editionId: 1) { id } }', MEMBERS],
  [`mutation { requestJobCompany(editionId: 1, input: ${COMPANY}) }`, MEMBERS],
  ['mutation { givePlacementConsents(editionId: 1, policyVersion: "1", accepted: []) }', MEMBERS],
  ['mutation { withdrawPlacementConsents(editionId: 1) }', MEMBERS],
  ['mutation { savePlacementChoices(editionId: 1) }', MEMBERS],
  ['mutation { deleteCv(editionId: 1) }', MEMBERS],
  [`mutation { applyToJobOffer(${ONE}) }`, MEMBERS],
  [`mutation { withdrawJobApplication(${ONE}) }`, MEMBERS],
  ['POST /v1/editions/1/cvs', MEMBERS],
  ['GET /v1/editions/1/cvs/999', MEMBERS],
  ['query { jobPosts(editionId: 1) { next } }', ITS_MANAGER],
  [`query { jobPost(${ONE}) { id } }`, ITS_MANAGER],
  ['query { jobApplicants(editionId: 1, postId: 1) { next } }', ITS_MANAGER],
  ['query { jobCandidates(editionId: 1) { next } }', ITS_MANAGER],
  [`mutation { saveJobPost(editionId: 1, input: ${POST}) }`, ITS_MANAGER],
  [`mutation { setJobPostVisible(${ONE}, visible: true) }`, ITS_MANAGER],
  [`mutation { deleteJobPost(${ONE}) }`, ITS_MANAGER],
  ['GET /v1/editions/1/exports/applicants?format=csv', ITS_MANAGER],
  ['query { jobCompanies(editionId: 1, status: pending) { next } }', ['admin']],
  ['query { jobStandChoices(editionId: 1) { id } }', ['admin']],
  [`mutation { approveJobCompany(${ONE}, revision: 1) }`, ['admin']],
  [`mutation { rejectJobCompany(${ONE}, revision: 1, rejectionReason: "No") }`, ['admin']],
  [`mutation { linkJobCompany(${ONE}) }`, ['admin']],
] satisfies WhoMay;
