import { MEMBERS, type WhoMay } from '#support/who-may.ts';

const STAND = 'editionId: 1, standId: 999';
const SCAN = '{ scanId: "00000000", readings: ["x"], scannedAt: "2026-01-01T00:00:00Z" }';

export default [
  ['query { standsWithMyDetails(editionId: 1) { name } }', MEMBERS],
  [`query { leadSharing(${STAND}) { isOwn } }`, MEMBERS],
  [`mutation { shareWithStand(${STAND}, policyVersion: "1") }`, MEMBERS],
  [`mutation { withdrawFromStand(${STAND}) }`, MEMBERS],
  ['query { benefits(editionId: 1) { next } }', MEMBERS],
  ['query { claimedBenefits(editionId: 1) { id } }', MEMBERS],
  ['mutation { claimBenefit(editionId: 1, id: 1) { id } }', MEMBERS],
  ['mutation { releaseBenefit(editionId: 1, id: 1) { id } }', MEMBERS],
  [`query { standBallot(${STAND}) { isOwn } }`, MEMBERS],
  [`mutation { voteForStand(${STAND}) }`, MEMBERS],
  [`mutation { rateStand(${STAND}, stars: 3) }`, MEMBERS],
  ['query { expoVotings(editionId: 1) { state } }', ['admin']],
  ['mutation { setExpoVoting(editionId: 1, expoId: 1, kind: rating, state: open) }', ['admin']],
  // For a stand's own team, whatever their roles: see leads.test.ts and benefits.test.ts.
  [`query { standLeads(${STAND}) { next } }`, []],
  [`query { leadCounts(${STAND}) { total } }`, []],
  [`mutation { scanLead(${STAND}, input: ${SCAN}) { id } }`, []],
  [`mutation { saveLead(${STAND}, id: 1, leadNote: "") { id } }`, []],
  [`mutation { deleteLead(${STAND}, id: 1) }`, []],
  ['GET /v1/editions/1/exports/leads?format=csv&standId=999', []],
  [`query { standStock(${STAND}) { canManage } }`, []],
  [`query { benefitClaims(${STAND}) { next } }`, []],
  [`mutation { saveBenefit(${STAND}, input: { benefitTitle: "x", benefitStock: 1 }) }`, []],
  [`mutation { deleteBenefit(${STAND}, id: 1) }`, []],
  [`mutation { redeemClaim(${STAND}, id: 1) { isFirst } }`, []],
] satisfies WhoMay;
