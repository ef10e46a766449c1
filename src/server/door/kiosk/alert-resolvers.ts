import { builder } from '#server/platform/graphql/builder.ts';
import { ALERT_KINDS } from '#shared/kiosk-alerts.ts';
import { dismissKioskAlert, kioskAlerts, reportFromKiosk, watchKioskAlerts } from './alerts.ts';
import type { KioskAlert } from './alerts.ts';

const KindType = builder.enumType('KioskAlertKind', { values: ALERT_KINDS });

const AlertType = builder.objectRef<KioskAlert>('KioskAlert').implement({
  fields: (t) => ({
    id: t.exposeID('id'),
    kind: t.expose('kind', { type: KindType }),
    kiosk: t.exposeString('kiosk', { description: "The station's name." }),
    visitor: t.exposeString('visitor', { nullable: true }),
    verdict: t.expose('verdict', { type: 'Verdict', nullable: true }),
    printerState: t.exposeString('printerState', { nullable: true }),
    at: t.expose('at', { type: 'Instant' }),
  }),
});

const IncidentInput = builder.inputType('KioskIncidentInput', {
  fields: (t) => ({
    id: t.id(),
    kind: t.field({ type: KindType }),
    verdict: t.field({ type: 'Verdict', required: false }),
    ticketId: t.id({ required: false }),
    ageMs: t.int(),
  }),
});

builder.mutationField('reportFromKiosk', (t) =>
  t.boolean({
    description: 'What has happened at a kiosk, and what is wrong with it now.',
    authScopes: { station: true },
    repeats: true,
    args: {
      incidents: t.arg({ type: [IncidentInput] }),
      printerTrouble: t.arg.string({ required: false }),
      scannerTrouble: t.arg.boolean(),
    },
    resolve: (_root, report, { hub, viewer }) =>
      reportFromKiosk(hub, viewer, report).then(() => true),
  }),
);

builder.queryField('kioskAlerts', (t) =>
  t.field({
    type: [AlertType],
    description: 'Those that are fresh and not dismissed: trouble first, then the newest.',
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    resolve: (_root, { editionId }, { hub, viewer }) => kioskAlerts(hub, viewer, editionId),
  }),
);

builder.mutationField('dismissKioskAlert', (t) =>
  t.boolean({
    description: 'Takes an alert off every desk.',
    authScopes: { account: true },
    args: { editionId: t.arg.int(), id: t.arg.id() },
    resolve: (_root, { editionId, id }, { hub, viewer }) =>
      dismissKioskAlert(hub, viewer, editionId, id).then(() => true),
  }),
);

builder.subscriptionField('kioskAlertsChanged', (t) =>
  t.boolean({
    description: 'It carries nothing: ask again.',
    authScopes: { account: true },
    args: { editionId: t.arg.int() },
    subscribe: (_root, { editionId }, { hub, viewer }) => watchKioskAlerts(hub, viewer, editionId),
    resolve: () => true,
  }),
);
