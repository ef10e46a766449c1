import { Handshake } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesktopApp } from '#renderer/domain/host.ts';
import { VERDICT_LOOKS } from '#renderer/domain/verdict-look.ts';
import { BadgePicture } from '#renderer/ui/BadgePicture.tsx';
import type { KioskResult } from '#shared/ipc/kiosk-calls.ts';
import type { JobState } from '#shared/printing.ts';
import classes from './Kiosk.module.css';
import { Screen } from './Screen.tsx';

export type JobProgress = 'printing' | JobState | null | undefined;

interface Props {
  result: KioskResult;
  job: JobProgress;
  /** Nobody is checked in here, so nobody is told that they are. */
  printOnly: boolean;
}

export function Result({ result, job, printOnly }: Props): ReactNode {
  const { t } = useTranslation();
  const { verdict, firstName, jobId, badgeNews } = result;
  const look = VERDICT_LOOKS[verdict];
  if (verdict === 'handed-over')
    return <Screen {...look} title={t('kiosk.pickUp.title')} text={t('kiosk.pickUp.text')} />;
  if (verdict !== 'admitted') {
    const hasBadge = printOnly && verdict === 'already-used';
    const why = hasBadge ? t('kiosk.alreadyPrinted') : t(`kiosk.refusal.${verdict}`);
    return <Screen {...look} title={why} text={t('kiosk.goToDesk')} />;
  }

  const title = firstName ? t('kiosk.welcomeName', { name: firstName }) : t('kiosk.welcome');
  if (!jobId)
    return (
      <Screen
        {...look}
        title={title}
        text={t(badgeNews ? `kiosk.badgeNews.${badgeNews}` : 'kiosk.checkedIn')}
      />
    );
  if (job === 'printing') return <Screen {...look} title={title} text={t('kiosk.printing')} />;
  if (job !== 'sent' && job !== 'confirmed') {
    const text = t(printOnly ? 'kiosk.collectAtDesk' : 'kiosk.badgeAtDesk');
    return <Screen icon={Handshake} title={title} text={text} />;
  }
  const picture = <PrintedBadge jobId={jobId} />;
  return (
    <Screen
      {...look}
      title={title}
      text={t(badgeNews ? `kiosk.badgeNews.${badgeNews}` : 'kiosk.takeBadge')}
      picture={picture}
    />
  );
}

function PrintedBadge({ jobId }: { jobId: string }): ReactNode {
  const { t } = useTranslation();
  const { call } = useDesktopApp();
  const load = useCallback(() => call('kiosk.jobPicture', { jobId }), [call, jobId]);
  return (
    <div className={classes.badge}>
      <BadgePicture load={load} label={t('kiosk.yourBadge')} />
    </div>
  );
}
