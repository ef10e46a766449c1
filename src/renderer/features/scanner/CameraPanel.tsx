import { NativeSelect, Stack, Switch } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { findCamera, listCameras } from '#renderer/domain/scanner/camera-devices.ts';
import { onCameraChange } from '#renderer/domain/scanner/camera-state.ts';
import { CameraPicture } from '#renderer/domain/scanner/CameraPicture.tsx';
import type { SaveScannerSettings } from '#renderer/domain/scanner/use-scanner-state.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useLive, type Subscribe } from '#renderer/ui/use-live.ts';
import type { ScannerSettings } from '#shared/scanning/settings.ts';

type Camera = ScannerSettings['camera'];

interface Props {
  camera: Camera;
  save: SaveScannerSettings;
  onCode: (code: string) => void;
}

const ANY = { deviceId: '', label: '' };

/** Cameras are plugged in and out, and get their names once one has been allowed. */
const onCamerasChange: Subscribe = (listener) => {
  const devices = isSecureContext ? navigator.mediaDevices : undefined;
  const stop = onCameraChange(listener);
  devices?.addEventListener('devicechange', listener);
  return () => {
    stop();
    devices?.removeEventListener('devicechange', listener);
  };
};

export function CameraPanel({ camera, save, onCode }: Props): ReactNode {
  const { t } = useTranslation();
  const change = useAction((part: Partial<Camera>) => save({ camera: { ...camera, ...part } }));
  return (
    <Panel title={t('scanner.camera.title')} hint={t('scanner.camera.hint')}>
      <Stack gap="sm">
        <Switch
          label={t('scanner.camera.enabled')}
          checked={camera.enabled}
          onChange={({ currentTarget }) => change.run({ enabled: currentTarget.checked })}
        />
        {camera.enabled && (
          <>
            <DeviceSelect camera={camera} onChoose={change.run} />
            <CameraPicture choice={camera} onCode={onCode} />
          </>
        )}
      </Stack>
    </Panel>
  );
}

function DeviceSelect(props: {
  camera: Camera;
  onChoose: (part: Partial<Camera>) => void;
}): ReactNode {
  const { t } = useTranslation();
  const { camera, onChoose } = props;
  const { value: present = [] } = useLive(listCameras, onCamerasChange);
  const chosen = findCamera(present, camera) ?? camera;
  // A chosen camera that is unplugged stays on the list.
  const choices = chosen === camera && camera.deviceId !== '' ? [...present, camera] : present;
  return (
    <NativeSelect
      label={t('scanner.camera.device')}
      data={[
        { value: '', label: t('scanner.camera.anyDevice') },
        ...choices.map(({ deviceId, label }) => ({ value: deviceId, label })),
      ]}
      value={chosen.deviceId}
      onChange={({ currentTarget }) =>
        onChoose(choices.find(({ deviceId }) => deviceId === currentTarget.value) ?? ANY)
      }
    />
  );
}
