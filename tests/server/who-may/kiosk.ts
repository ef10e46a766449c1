import { ID, STAFF, type WhoMay } from '#support/who-may.ts';

const OPTIONS = `lookup: false, lookupRiskAccepted: false, confirmBadge: false, askSharing: false,
  printOnly: false, reprint: false, timeoutSeconds: 45`;

export default [
  ['query { kioskSettings(editionId: 1) { hasPin } }', ['admin']],
  [`mutation { saveKioskOptions(editionId: 1, input: { ${OPTIONS} }) }`, ['admin']],
  ['mutation { setKioskPin(editionId: 1, pin: "123456") }', ['admin']],
  ['mutation { reportFromKiosk(incidents: [], scannerTrouble: false) }', ['kiosk']],
  ['query { kioskAlerts(editionId: 1) { id } }', STAFF],
  [`mutation { dismissKioskAlert(editionId: 1, id: ${ID}) }`, STAFF],
  ['subscription { kioskAlertsChanged(editionId: 1) }', STAFF, 'kiosk-alerts:1'],
] satisfies WhoMay;
