import { ACCOUNTS, EVERYONE, MEMBERS, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { getMSite(where: { Url: "x" }) { Id } }', EVERYONE],
  ['query { sampleTickets { code } }', EVERYONE],
  ['mutation { makeLogin(email: "", password: "") { access_token } }', EVERYONE],
  ['mutation { refreshToken(token: "") { access_token } }', []],
  ['query { viewer { id } }', ACCOUNTS],
  ['query { customPages(editionId: 1) { id } }', MEMBERS],
  ['query { customPage(editionId: 1, id: 1) { id } }', MEMBERS],
  ['mutation { saveCustomPage(editionId: 1, input: { texts: [] }) }', ['admin']],
  ['mutation { deleteCustomPage(editionId: 1, id: 1) }', ['admin']],
  ['query { pageViews(editionId: 1) { views } }', ['admin']],
] satisfies WhoMay;
