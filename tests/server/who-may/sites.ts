import { ACCOUNTS, EVERYONE, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { getMSite(where: { Url: "x" }) { Id } }', EVERYONE],
  ['query { sampleTickets { code } }', EVERYONE],
  ['mutation { makeLogin(email: "", password: "") { access_token } }', EVERYONE],
  ['mutation { refreshToken(token: "") { access_token } }', []],
  ['query { viewer { id } }', ACCOUNTS],
] satisfies WhoMay;
