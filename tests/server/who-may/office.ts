import { MEMBERS, type WhoMay } from '#support/who-may.ts';

const NEW_SITE = '{ name: "", url: "", timezone: "", adminEmail: "", password: "" }';

export default [
  ['query { siteSetup(editionId: 1) { url } }', ['admin']],
  ['mutation { saveSite(editionId: 1, input: {}) }', ['admin']],
  // These four are for the hub's owner, who is none of those asking.
  ['query { hubSites(editionId: 1) { id } }', []],
  [`mutation { createSite(editionId: 1, input: ${NEW_SITE}) }`, []],
  ['mutation { setSiteHost(editionId: 1, siteId: 1, url: "") }', []],
  ['mutation { deleteEdition(editionId: 1, id: 0, name: "", password: "") }', []],
  ['mutation { deleteSite(editionId: 1, id: 0, name: "", password: "") }', []],
  ['mutation { releaseHost(editionId: 1, url: "") }', []],
  ['query { siteEvents(editionId: 1) { runsSite } }', ['admin']],
  ['query { editionSetup(editionId: 1) { name } }', ['admin']],
  ['mutation { saveEdition(editionId: 1, input: {}) }', ['admin']],
  ['mutation { createEdition(editionId: 1, input: { name: "" }) }', ['admin']],
  ['mutation { saveContainer(editionId: 1, id: 1, input: {}) }', ['admin']],
  ['query { ticketTypeUses(editionId: 1) { id } }', ['admin']],
  ['mutation { saveTicketType(editionId: 1, name: "") }', ['admin']],
  ['mutation { removeTicketType(editionId: 1, id: 999) }', ['admin']],
  ['query { peoplePage(editionId: 1, id: 1) { id } }', MEMBERS],
  ['query { pageDraft(editionId: 1, id: 1) { id } }', ['admin']],
  ['query { peopleForPage(editionId: 1, query: "") { name } }', ['admin']],
  ['mutation { orderCustomPages(editionId: 1, ids: []) }', ['admin']],
] satisfies WhoMay;
