import { MEMBERS, type WhoMay } from '#support/who-may.ts';

const STAND = 'editionId: 1, standId: 9999';
const PART = 'editionId: 1, part: tiers';
/** A stand's own managers may too: see expo.test.ts. */
const EDITORS = ['admin'];

export default [
  ['query { expoDirectory(editionId: 1) { stands { id } } }', MEMBERS],
  [`query { stand(${STAND}) { expo } }`, MEMBERS],
  ['query { myStands(editionId: 1) { id } }', MEMBERS],
  [`query { standOffice(${STAND}) { mayEdit } }`, EDITORS],
  [
    `mutation { saveStandPage(${STAND}, input: { name: "", summary: "", description: "", links: [] }) }`,
    EDITORS,
  ],
  [`mutation { removeStandLogo(${STAND}) }`, EDITORS],
  [`mutation { renameStandDocument(${STAND}, id: 1, title: "") }`, EDITORS],
  [`mutation { removeStandDocument(${STAND}, id: 1) }`, EDITORS],
  [`mutation { addToStandTeam(${STAND}, email: "") }`, EDITORS],
  [`mutation { setStandManager(${STAND}, accountId: 9999, isManager: true) }`, EDITORS],
  [`mutation { removeFromStandTeam(${STAND}, accountId: 9999) }`, EDITORS],
  [`mutation { withdrawStandInvitation(${STAND}, invitationId: 1) }`, EDITORS],
  [
    `mutation { nameStandPass(${STAND}, input: { firstName: "", lastName: "", email: "" }) }`,
    EDITORS,
  ],
  [`mutation { withdrawStandPass(${STAND}, ticketId: "00000000") }`, EDITORS],
  ['POST /v1/editions/1/stands/9999/logo', EDITORS],
  ['POST /v1/editions/1/stands/9999/documents', EDITORS],
  ['query { expoSetup(editionId: 1) { terms { standId } } }', ['admin']],
  [`mutation { saveExpoPart(${PART}, name: "") }`, ['admin']],
  [`mutation { orderExpoParts(${PART}, ids: []) }`, ['admin']],
  [`mutation { removeExpoPart(${PART}, id: 9999) }`, ['admin']],
  ['mutation { saveStand(editionId: 1, input: { name: "", expoId: 1 }) }', ['admin']],
  [`mutation { deleteStand(${STAND}) }`, ['admin']],
  ['mutation { importStands(editionId: 1, uploadId: "00000000") { added } }', ['admin']],
  ['POST /v1/editions/1/stand-lists', ['admin']],
] satisfies WhoMay;
