import { contextOf } from '#server/core/sites/access.ts';
import type { Db } from '#server/platform/database/tables.ts';
import type { Hub } from '#server/platform/hub.ts';
import type { Member, AccountViewer } from '#server/platform/viewer.ts';
import { ONBOARDING_STEPS, stepsFor, type OnboardingStep } from '#shared/profile.ts';
import { Refusal } from '#shared/refusal.ts';
import { unmetFields } from '#shared/user-fields.ts';
import { userFieldsOf } from './answers.ts';
import { consentsOf } from './consents.ts';
import { loadProfile } from './profile.ts';
import { writeParticipation } from './rows.ts';

export interface Onboarding {
  steps: OnboardingStep[];
  /** Null when nothing is left to do. */
  nextStep: OnboardingStep | null;
}

/** Someone who has finished is asked again only for consents that no longer stand. */
export async function onboardingOf(db: Db, member: Member): Promise<Onboarding> {
  const progress = await db
    .selectFrom('participations')
    .select(['lastStep', 'onboardedAt'])
    .where((eb) => eb.and({ ...member }))
    .executeTakeFirst();
  const { settled } = await consentsOf(db, member);
  if (progress?.onboardedAt) return { steps: ['policy'], nextStep: settled ? null : 'policy' };

  const steps = stepsFor((await contextOf(db, member.editionId)).edition.modules);
  const done = progress?.lastStep ? ONBOARDING_STEPS.indexOf(progress.lastStep) : -1;
  const next = steps.find(
    (step) => ONBOARDING_STEPS.indexOf(step) > done || (step === 'policy' && !settled),
  );
  // With no step left, the last one's module has been turned off since.
  return { steps, nextStep: next ?? 'policy' };
}

/** Steps are done in order. Doing one again changes nothing. */
export async function completeStep(
  hub: Hub,
  viewer: AccountViewer,
  editionId: number,
  step: OnboardingStep,
): Promise<void> {
  const member = { accountId: viewer.accountId, editionId };
  const { steps, nextStep } = await onboardingOf(hub.db, member);
  if (nextStep === null) return;
  if (!steps.includes(step)) throw new Refusal('error.module_off');
  if (steps.indexOf(step) > steps.indexOf(nextStep)) throw new Refusal('error.step_skipped');
  if (step !== nextStep) return;

  if (step === 'profile') {
    const profile = await loadProfile(hub, member);
    const nameless = (['firstName', 'lastName'] as const).find((field) => profile[field] === '');
    if (nameless) throw new Refusal('error.required', { field: nameless });
    const [unmet] = unmetFields(await userFieldsOf(hub.db, member), profile);
    if (unmet) throw unmet[1];
  }
  if (step === 'policy' && !(await consentsOf(hub.db, member)).settled) {
    throw new Refusal('error.consents_needed');
  }
  const onboardedAt = step === steps.at(-1) ? hub.clock() : null;
  await writeParticipation(hub.db, member, { lastStep: step, onboardedAt });
}
