import { ID, type WhoMay } from '#support/who-may.ts';

export default [
  ['query { badgeDesigns(editionId: 1) { columns } }', ['admin']],
  ['query { previewBadge(editionId: 1, template: {}, dpi: 203) { picture } }', ['admin']],
  ['query { checkBadges(editionId: 1, dpi: 203) { checked } }', ['admin']],
  ['mutation { saveBadgeTemplate(editionId: 1, template: {}) }', ['admin']],
  ['mutation { removeBadgeTemplate(editionId: 1, ticketTypeId: 1) }', ['admin']],
  [
    'mutation { startBadgeSheets(editionId: 1, input: { paper: "a4", ticketTypeId: 99 }) { id } }',
    ['admin'],
  ],
  [`query { badgeSheets(editionId: 1, id: ${ID}) { id } }`, ['admin']],
  [`mutation { cancelBadgeSheets(editionId: 1, id: ${ID}) { id } }`, ['admin']],
  [`mutation { countBadgeSheetsAsPrinted(editionId: 1, id: ${ID}) { id } }`, ['admin']],
] satisfies WhoMay;
