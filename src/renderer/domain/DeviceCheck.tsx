import { Alert, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { CircleCheck, Mic, MicOff, Video, VideoOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { SelfView } from './SelfView.tsx';
import { useMedia } from './use-media.ts';

const LISTEN_EVERY = 80;
/** The share of the meter above which a sound is more than a quiet room. */
const HEARD = 0.08;

function Finding({ good, children }: { good: boolean; children: string }): ReactNode {
  return (
    <Group component="output" gap="xs" wrap="nowrap">
      {good ? <CircleCheck size={18} color="var(--mantine-color-teal-7)" /> : <Mic size={18} />}
      <Text component="span" size="sm">
        {children}
      </Text>
    </Group>
  );
}

function CameraCheck(): ReactNode {
  const { t } = useTranslation();
  const [playing, setPlaying] = useState(false);
  return (
    <>
      <SelfView camera={useMedia('camera')} ratio={16 / 10} onPlaying={() => setPlaying(true)} />
      {playing && <Finding good>{t('onboarding.devices.cameraWorks')}</Finding>}
    </>
  );
}

function MicrophoneCheck(): ReactNode {
  const { t } = useTranslation();
  const { stream, trouble } = useMedia('microphone');
  if (!trouble) return <MicrophoneLevel stream={stream} />;
  return (
    <Alert color="orange" icon={<MicOff />} title={t('onboarding.devices.noMicrophone')}>
      {t(`onboarding.devices.${trouble}`)}
    </Alert>
  );
}

export function MicrophoneLevel({ stream }: { stream: MediaStream | undefined }): ReactNode {
  const { t } = useTranslation();
  const [{ level, heard }, setSound] = useState({ level: 0, heard: false });
  useEffect(() => {
    if (!stream) return undefined;
    const audio = new AudioContext();
    const analyser = audio.createAnalyser();
    audio.createMediaStreamSource(stream).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    const timer = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      const peak = Math.min(1, 2 * Math.max(...samples));
      setSound((before) => ({ level: peak, heard: before.heard || peak > HEARD }));
    }, LISTEN_EVERY);
    return () => {
      clearInterval(timer);
      void audio.close();
    };
  }, [stream]);

  return (
    <>
      <Finding good={heard}>
        {t(heard ? 'onboarding.devices.microphoneWorks' : 'onboarding.devices.speak')}
      </Finding>
      <Progress value={level * 100} aria-label={t('onboarding.devices.level')} />
    </>
  );
}

/** Tries the camera and the microphone apart, so that one can work without the other. Nothing is sent. */
export function DeviceCheck(): ReactNode {
  const { t } = useTranslation();
  const [running, setRunning] = useState(false);
  return (
    <Stack gap="sm">
      {running && <CameraCheck />}
      {running && <MicrophoneCheck />}
      <Button
        variant="default"
        leftSection={running ? <VideoOff size={18} /> : <Video size={18} />}
        onClick={() => setRunning(!running)}
      >
        {t(running ? 'onboarding.devices.stop' : 'onboarding.devices.start')}
      </Button>
    </Stack>
  );
}
