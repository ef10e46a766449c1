import { Button, Group } from '@mantine/core';
import { Handshake, QrCode, Wrench, type LucideIcon } from 'lucide-react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesktopApp } from '#renderer/domain/host.ts';
import { LANGUAGE_NAMES } from '#renderer/domain/locale.ts';
import { SampleTickets } from '#renderer/domain/SampleTickets.tsx';
import { CameraView } from '#renderer/domain/scanner/CameraView.tsx';
import { useScannerState } from '#renderer/domain/scanner/use-scanner-state.ts';
import { useScanner } from '#renderer/domain/scanner/use-scanner.ts';
import { useSite } from '#renderer/domain/site.ts';
import { sound, VERDICT_LOOKS } from '#renderer/domain/verdict-look.ts';
import { BadgePicture } from '#renderer/ui/BadgePicture.tsx';
import { useLive } from '#renderer/ui/use-live.ts';
import type { KioskResult } from '#shared/ipc/kiosk-calls.ts';
import { isTrouble } from '#shared/printing.ts';
import { isSerialTrouble } from '#shared/scanning/serial.ts';
import { LOCALES } from '#shared/texts/index.ts';
import { SECOND } from '#shared/time.ts';
import classes from './Kiosk.module.css';

/** How long a visitor's screen stays up, before the kiosk forgets them. */
const VISIT = 8 * SECOND;

type Visit = KioskResult | 'failure';

export default function Kiosk(): ReactNode {
  const { t, i18n } = useTranslation();
  const { call, onStationChange } = useDesktopApp();
  const { editionName } = useSite();
  const { value: state } = useLive(
    useCallback(() => call('kiosk.state', undefined), [call]),
    onStationChange,
  );
  const scanner = useScannerState().state;
  const cannotRead = scanner && isSerialTrouble(scanner.serial) && !scanner.settings.camera.enabled;
  const [visit, setVisit] = useState<Visit | null>(null);

  function scan(readings: string[]): void {
    void call('kiosk.scan', readings)
      .catch((): Visit => 'failure')
      .then((next) => {
        if (!next) return;
        setVisit(next);
        sound(next === 'failure' ? 'unknown' : next.verdict);
      });
  }
  // There is no field here, so a burst of keys can only be a scan.
  useScanner({ onScan: scan, isKnownCode: () => Promise.resolve(true) });
  useEffect(() => void call('kiosk.listening', undefined), [call]);

  const jobId = visit && visit !== 'failure' ? visit.jobId : null;
  const loadJob = useCallback(
    async () => (jobId ? call('kiosk.jobState', { jobId }) : null),
    [call, jobId],
  );
  const { value: job } = useLive(loadJob, onStationChange);
  const printing = jobId !== null && (job === undefined || job === 'waiting' || job === 'sending');
  useEffect(() => {
    if (!visit || printing) return undefined;
    const timer = setTimeout(() => setVisit(null), VISIT);
    return () => clearTimeout(timer);
  }, [visit, printing]);

  function screen(): ReactNode {
    if (!visit) {
      const broken = cannotRead || (state?.prints && isTrouble(state.printer));
      if (broken)
        return <Screen icon={Wrench} title={t('kiosk.outOfService')} text={t('kiosk.goToDesk')} />;
      return <Screen icon={QrCode} title={t('kiosk.scan.title')} text={t('kiosk.scan.text')} />;
    }
    if (visit === 'failure')
      return <Screen icon={Handshake} title={t('kiosk.failure')} text={t('kiosk.goToDesk')} />;

    const { verdict, firstName } = visit;
    const look = VERDICT_LOOKS[verdict];
    if (verdict !== 'admitted')
      return <Screen {...look} title={t(`kiosk.refusal.${verdict}`)} text={t('kiosk.goToDesk')} />;
    const title = firstName ? t('kiosk.welcomeName', { name: firstName }) : t('kiosk.welcome');
    if (!jobId) return <Screen {...look} title={title} text={t('kiosk.checkedIn')} />;
    if (printing) return <Screen {...look} title={title} text={t('kiosk.printing')} />;
    if (job !== 'sent' && job !== 'confirmed')
      return <Screen icon={Handshake} title={title} text={t('kiosk.badgeAtDesk')} />;
    return (
      <Screen {...look} title={title} text={t('kiosk.takeBadge')}>
        <PrintedBadge jobId={jobId} />
      </Screen>
    );
  }

  return (
    <main className={classes.kiosk}>
      <header className={classes.header}>
        <span className={classes.event}>{editionName}</span>
        <Group gap="xs">
          {LOCALES.map((locale) => (
            <Button
              key={locale}
              lang={locale}
              size="xl"
              h={64}
              variant={locale === i18n.language ? 'filled' : 'default'}
              aria-pressed={locale === i18n.language}
              onClick={() => void i18n.changeLanguage(locale)}
            >
              {LANGUAGE_NAMES[locale]}
            </Button>
          ))}
        </Group>
      </header>
      <div className={classes.stage} aria-live="assertive">
        {screen()}
      </div>
      <CameraView place="kiosk" onScan={scan} />
      <SampleTickets onScan={scan} />
    </main>
  );
}

interface ScreenProps {
  icon: LucideIcon;
  title: string;
  text: string;
  colour?: string;
  ink?: string;
  children?: ReactNode;
}

function Screen({ icon: Icon, title, text, colour, ink, children }: ScreenProps): ReactNode {
  return (
    <div className={classes.screen} style={{ background: colour, color: ink }}>
      {children ?? <Icon className={classes.icon} strokeWidth={1.4} />}
      <h1 className={classes.title}>{title}</h1>
      <p className={classes.text}>{text}</p>
    </div>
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
