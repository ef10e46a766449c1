import { canSendMail } from './core/mail/outflow.ts';
import { hangUp } from './core/mail/smtp.ts';
import { isSwitchedOn } from './core/sites/access.ts';
import type { Feature } from './platform/feature.ts';
import type { Hub } from './platform/hub.ts';
import type { JobKind, JobKinds, Switch } from './platform/jobs/kind.ts';
import { keepWorking, workUntilIdle } from './platform/jobs/workers.ts';

/** A job whose switch is off when it falls due ends having done nothing. */
const underSwitch = (kind: JobKind<unknown>, feature: Feature): JobKind<unknown> => ({
  ...(kind.name.endsWith('mail') && { isReady: canSendMail }),
  ...kind,
  async run(hub, payload) {
    const named = kind.switchOf ? await kind.switchOf(payload, hub.db) : (payload as Switch);
    const { editionId, modules = feature.modules } = named ?? {};
    if (!editionId || (await isSwitchedOn(hub.db, editionId, modules)))
      await kind.run(hub, payload);
  },
});

const kindsOf = ({ features }: Hub): JobKinds =>
  Object.fromEntries(
    features.flatMap((feature) =>
      (feature.jobs ?? []).map((kind) => [kind.name, underSwitch(kind, feature)]),
    ),
  );

export function startJobs(hub: Hub): () => Promise<void> {
  const stop = keepWorking(hub, kindsOf(hub));
  return () => stop().finally(() => hangUp(hub));
}

export const runDueJobs = (hub: Hub): Promise<void> => workUntilIdle(hub, kindsOf(hub));
