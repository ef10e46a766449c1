import { ACCOUNTS, MEMBERS, type WhoMay } from '#support/who-may.ts';

const PROFILE = `firstName: "", lastName: "", company: "", role: "", country: "", region: "",
  province: "", city: "", biography: "", locale: "it", links: [], industries: [], interests: [],
  answers: []`;
const CONSENTS = 'policyVersion: "1", policy: true, thirdParty: false';

export default [
  ['query { ownProfile(editionId: 1) { firstName } }', MEMBERS],
  ['query { ownTickets(editionId: 1) { code } }', MEMBERS],
  ['query { tagSuggestions(editionId: 1) { seeks } }', MEMBERS],
  [`mutation { saveProfile(editionId: 1, input: { ${PROFILE} }) }`, MEMBERS],
  ['mutation { removeAvatar(editionId: 1) }', MEMBERS],
  ['mutation { saveLanguage(locale: "it") }', ACCOUNTS],
  ['mutation { savePreferences(editionId: 1, input: {}) }', MEMBERS],
  ['mutation { saveMatchmaking(editionId: 1, seeks: [], offers: []) }', MEMBERS],
  [`mutation { saveConsents(editionId: 1, input: { ${CONSENTS} }) }`, MEMBERS],
  ['mutation { completeOnboardingStep(editionId: 1, step: home) }', MEMBERS],
  ['mutation { deleteOwnAccount(password: "") }', ACCOUNTS],
] satisfies WhoMay;
