import { Button, Loader, Text } from '@mantine/core';
import { CameraOff, Scan } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import type { CameraChoice, CameraTrouble } from './camera-devices.ts';
import { isCameraTrouble, useCameraState } from './camera-state.ts';
import classes from './Camera.module.css';
import { watchCamera } from './camera.ts';

interface Props {
  choice: CameraChoice;
  onCode: (code: string) => void;
}

/** What the camera sees, or why it sees nothing. The camera is on for as long as this is up. */
export function CameraPicture(props: Props): ReactNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetry={() => setAttempt(attempt + 1)} />;
}

function Attempt({ choice, onCode, onRetry }: Props & { onRetry: () => void }): ReactNode {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  const state = useCameraState();
  const { deviceId, label } = choice;
  const found = useEffectEvent(onCode);
  useEffect(
    () => (video.current ? watchCamera(video.current, { deviceId, label }, found) : undefined),
    [deviceId, label],
  );

  return (
    <div className={classes.frame} data-trouble={isCameraTrouble(state) || undefined}>
      <video ref={video} autoPlay muted playsInline aria-label={t('scanner.camera.picture')} />
      {state === 'on' ? (
        <Scan className={classes.target} strokeWidth={0.35} aria-hidden />
      ) : (
        <output className={classes.message}>
          {isCameraTrouble(state) ? (
            <Trouble trouble={state} onRetry={onRetry} />
          ) : (
            <>
              <Loader color="white" size="sm" />
              {t('scanner.camera.starting')}
            </>
          )}
        </output>
      )}
    </div>
  );
}

function Trouble({ trouble, onRetry }: { trouble: CameraTrouble; onRetry: () => void }): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  const isKiosk = app?.mode === 'kiosk';
  const remedy = trouble === 'denied' && app ? 'deniedBySystem' : trouble;
  return (
    <>
      <CameraOff size="2em" aria-hidden />
      <strong>{t(`scanner.camera.state.${trouble}`)}</strong>
      <Text span inherit fz={isKiosk ? undefined : 'sm'}>
        {isKiosk ? t('scanner.camera.askStaff') : t(`scanner.camera.remedy.${remedy}`)}
      </Text>
      {trouble === 'denied' && (
        <Button variant="default" size={isKiosk ? 'xl' : 'sm'} onClick={onRetry}>
          {t('app.retry')}
        </Button>
      )}
    </>
  );
}
