import { Alert, AspectRatio, Skeleton } from '@mantine/core';
import { VideoOff } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Media } from './use-media.ts';

interface Props {
  camera: Media;
  ratio: number;
  onPlaying: (video: HTMLVideoElement) => void;
}

/** What the front camera sees, as in a mirror, or why it sees nothing. */
export function SelfView({ camera: { stream, trouble }, ratio, onPlaying }: Props): ReactNode {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current && stream) video.current.srcObject = stream;
  }, [stream]);

  if (trouble) {
    return (
      <Alert color="orange" icon={<VideoOff />} title={t('onboarding.devices.noCamera')}>
        {t(`onboarding.devices.${trouble}`)}
      </Alert>
    );
  }
  return (
    <AspectRatio ratio={ratio}>
      {stream ? (
        <video
          ref={video}
          autoPlay
          muted
          playsInline
          aria-label={t('onboarding.devices.preview')}
          style={{ borderRadius: 12, background: 'black', transform: 'scaleX(-1)' }}
          onPlaying={(event) => onPlaying(event.currentTarget)}
        />
      ) : (
        <Skeleton radius={12} />
      )}
    </AspectRatio>
  );
}
