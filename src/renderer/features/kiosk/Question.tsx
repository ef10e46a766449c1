import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { KioskAnswer, KioskQuestion } from '#shared/ipc/kiosk-calls.ts';
import { badgeTextInput, type BadgeText, type PolicyTexts } from '#shared/kiosk.ts';
import { fullName } from '#shared/roster.ts';
import classes from './Kiosk.module.css';
import { BigButton, Sheet } from './Screen.tsx';
import { TouchForm } from './TouchForm.tsx';

interface Props {
  question: Exclude<KioskQuestion, { step: 'field' }>;
  onAnswer: (answer: KioskAnswer) => Promise<void>;
  onCancel: () => void;
}

export function Question({ question, onAnswer, onCancel }: Props): ReactNode {
  const { t } = useTranslation();
  const { run, busy, error } = useAction(onAnswer, 'in-place');
  const [correcting, setCorrecting] = useState(false);
  const { step } = question;

  // A ticket that was bought for someone else may have no name to confirm.
  if (step === 'badge' && (correcting || fullName(question.text) === '')) {
    return (
      <TouchForm
        title={t('kiosk.badge.correctTitle')}
        schema={badgeTextInput}
        initial={question.text}
        onSubmit={(text) => onAnswer({ step, text })}
        onCancel={correcting ? () => setCorrecting(false) : onCancel}
      />
    );
  }

  const yes = (): void => run(step === 'badge' ? { step, text: null } : { step, yes: true });
  const no = (): void => (step === 'badge' ? setCorrecting(true) : run({ step, yes: false }));
  return (
    <Sheet
      title={t(`kiosk.${step}.title`)}
      text={t(`kiosk.${step}.text`)}
      actions={
        <>
          <BigButton variant="subtle" disabled={busy} onClick={onCancel}>
            {t('app.cancel')}
          </BigButton>
          <BigButton variant="default" disabled={busy} onClick={no}>
            {t(`kiosk.${step}.no`)}
          </BigButton>
          {/* Consent is not free if one answer is made the easier. */}
          <BigButton
            variant={step === 'sharing' ? 'default' : 'filled'}
            disabled={busy}
            onClick={yes}
          >
            {t(`kiosk.${step}.yes`)}
          </BigButton>
        </>
      }
    >
      {step === 'policy' && <Policy texts={question.policy} />}
      {step === 'badge' && <BadgeCard text={question.text} />}
      <ErrorAlert error={error} />
    </Sheet>
  );
}

function Policy({ texts: { english, italian } }: { texts: PolicyTexts }): ReactNode {
  const { t, i18n } = useTranslation();
  const inItalian = english === '' || (i18n.language === 'it' && italian !== '');
  return (
    <section
      className={classes.policy}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, by keyboard too
      tabIndex={0}
      aria-label={t('kiosk.policy.title')}
      lang={inItalian ? 'it' : 'en'}
    >
      {inItalian ? italian : english}
    </section>
  );
}

function BadgeCard({ text }: { text: BadgeText }): ReactNode {
  return (
    <div className={classes.card}>
      <strong dir="auto">{fullName(text)}</strong>
      <span dir="auto">{text.company}</span>
      <span dir="auto">{text.role}</span>
    </div>
  );
}
