import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PersonAvatar } from '#renderer/domain/PersonAvatar.tsx';
import classes from './Video.module.css';

interface Props {
  name: string;
  avatar?: string | null;
  stream: MediaStream | undefined;
  isOwn?: boolean;
  muted: boolean;
  cameraOff: boolean;
  sharing: boolean;
}

export function Tile({ name, avatar, stream, isOwn, muted, cameraOff, sharing }: Props): ReactNode {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream ?? null;
  }, [stream]);
  const isDark = cameraOff || !stream;
  const notes = [
    name,
    !isOwn && !stream && t('video.connecting'),
    muted && t('video.muted'),
    sharing && t('video.sharing'),
  ];
  return (
    <figure
      className={classes.tile}
      data-dark={isDark || undefined}
      data-sharing={(sharing && !isOwn) || undefined}
      data-mirrored={(isOwn && !sharing) || undefined}
    >
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a live call has none */}
      <video ref={video} autoPlay playsInline muted={isOwn} />
      {isDark && <PersonAvatar name={isOwn ? '' : name} src={avatar} size={88} />}
      <figcaption>{notes.filter(Boolean).join(' · ')}</figcaption>
    </figure>
  );
}
