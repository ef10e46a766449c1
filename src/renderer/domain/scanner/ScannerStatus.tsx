import { useWindowEvent } from '@mantine/hooks';
import { CameraOff, ScanLine, Unplug } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '#renderer/ui/StatusChip.tsx';
import { isSerialTrouble } from '#shared/scanning/serial.ts';
import { isCameraTrouble, useCameraState } from './camera-state.ts';
import { useScannerState } from './use-scanner-state.ts';

export function ScannerStatus(): ReactNode {
  const { t } = useTranslation();
  const serial = useScannerState().state?.serial ?? 'off';
  const camera = useCameraState();
  // Most scanners are keyboards, and type into whichever window is in front. A serial one is not.
  const [focused, setFocused] = useState(document.hasFocus());
  useWindowEvent('focus', () => setFocused(true));
  useWindowEvent('blur', () => setFocused(false));
  const listening = focused || serial === 'connected';
  return (
    <>
      {isSerialTrouble(serial) ? (
        <StatusChip icon={Unplug} trouble text={t(`scanner.serial.state.${serial}`)} />
      ) : (
        <StatusChip
          icon={ScanLine}
          trouble={!listening}
          text={listening ? t('desk.status.listening') : t('desk.status.notInFront')}
        />
      )}
      {isCameraTrouble(camera) && (
        <StatusChip icon={CameraOff} trouble text={t(`scanner.camera.state.${camera}`)} />
      )}
    </>
  );
}
