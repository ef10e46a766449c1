import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import classes from './Camera.module.css';
import { CameraPicture } from './CameraPicture.tsx';
import { useScannerState } from './use-scanner-state.ts';

/** The camera of a scanning screen. Nothing while the settings have it off. */
export function CameraView({
  onScan,
  place,
}: {
  onScan: (readings: string[]) => void;
  place: 'desk' | 'kiosk';
}): ReactNode {
  const { t } = useTranslation();
  const camera = useScannerState().state?.settings.camera;
  if (!camera?.enabled) return null;
  const picture = <CameraPicture choice={camera} onCode={(code) => onScan([code])} />;
  if (place === 'desk') return <Panel title={t('scanner.camera.title')}>{picture}</Panel>;
  return (
    <div className={classes.kiosk} data-camera>
      {picture}
    </div>
  );
}
