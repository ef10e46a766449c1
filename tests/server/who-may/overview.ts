import type { WhoMay } from '#support/who-may.ts';

export default [
  ['query { overview(editionId: 1) { networking } }', ['admin']],
  ['query { checklist(editionId: 1) { done } }', ['admin']],
  ['query { auditLog(editionId: 1) { next } }', ['admin']],
  ['query { auditChoices(editionId: 1) { actions } }', ['admin']],
] satisfies WhoMay;
