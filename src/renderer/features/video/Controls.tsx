import { Alert, Button, Group } from '@mantine/core';
import { Mic, MicOff, MonitorOff, MonitorUp, Video, VideoOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Tile } from './Tile.tsx';
import type { Devices } from './use-devices.ts';

const ICONS = {
  microphone: [MicOff, Mic],
  camera: [VideoOff, Video],
  screen: [MonitorUp, MonitorOff],
} as const;

export function OwnTile({
  devices: { camera, microphone, screen },
}: {
  devices: Devices;
}): ReactNode {
  const { t } = useTranslation();
  const stream = screen.stream ?? camera.stream;
  return (
    <Tile
      isOwn
      name={t('video.you')}
      stream={stream}
      muted={!microphone.on}
      cameraOff={!stream}
      sharing={screen.on}
    />
  );
}

interface Props {
  devices: Devices;
  canShare: boolean;
  children: ReactNode;
}

export function Controls({ devices, canShare, children }: Props): ReactNode {
  const { t } = useTranslation();
  const { camera, microphone } = devices;
  const names = (['microphone', 'camera', 'screen'] as const).filter(
    (name) => name !== 'screen' || canShare,
  );
  return (
    <>
      {camera.trouble && (
        <Alert color="orange" icon={<VideoOff />} title={t('onboarding.devices.noCamera')}>
          {`${t(`onboarding.devices.${camera.trouble}`)} ${t('video.withoutCamera')}`}
        </Alert>
      )}
      {microphone.trouble && (
        <Alert color="orange" icon={<MicOff />} title={t('onboarding.devices.noMicrophone')}>
          {t(`onboarding.devices.${microphone.trouble}`)}
        </Alert>
      )}
      <Group justify="center" gap="xs">
        {names.map((name) => {
          const { on, toggle } = devices[name];
          const Icon = ICONS[name][on ? 1 : 0];
          return (
            <Button
              key={name}
              variant="default"
              leftSection={<Icon size={18} aria-hidden />}
              onClick={toggle}
            >
              {t(`video.${name}.${on ? 'stop' : 'start'}`)}
            </Button>
          );
        })}
        {children}
      </Group>
    </>
  );
}
