import { Button, Stack } from '@mantine/core';
import { Phone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MicrophoneLevel } from '#renderer/domain/DeviceCheck.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import type { RefusalData } from '#shared/refusal.ts';
import { Controls, OwnTile } from './Controls.tsx';
import { InCall } from './InCall.tsx';
import { VideoCallDocument, type VideoCallQuery } from './operations.generated.ts';
import { useDevices } from './use-devices.ts';

function Room({ call, about }: { call: string; about: VideoCallQuery['videoCall'] }): ReactNode {
  const { t, i18n } = useTranslation();
  const devices = useDevices();
  const [{ joined, refusal }, setStanding] = useState<{
    joined: boolean;
    refusal?: RefusalData | null;
  }>({ joined: false });
  const names = about.others.map(({ name }) => name || t('app.unnamed'));
  const title =
    about.name ??
    t('video.meetingWith', { names: new Intl.ListFormat(i18n.language).format(names) });
  const iceServers = about.iceServers.map(({ urls, username, credential }) =>
    username && credential ? { urls, username, credential } : { urls },
  );
  function leave(why: RefusalData | null): void {
    if (devices.screen.on) devices.screen.toggle();
    setStanding({ joined: false, refusal: why });
  }

  return (
    <Page
      title={title}
      text={t(joined ? 'video.private' : 'video.check')}
      width={joined ? 1400 : 720}
    >
      {joined ? (
        <InCall call={call} iceServers={iceServers} devices={devices} onLeave={leave} />
      ) : (
        <Stack>
          <ErrorAlert error={refusal} />
          <OwnTile devices={devices} />
          {devices.microphone.stream && <MicrophoneLevel stream={devices.microphone.stream} />}
          <Controls devices={devices} canShare={false}>
            <Button
              leftSection={<Phone size={18} aria-hidden />}
              onClick={() => setStanding({ joined: true })}
            >
              {t('video.join')}
            </Button>
          </Controls>
        </Stack>
      )}
    </Page>
  );
}

/** No device is opened until the hub has said that the viewer may enter. */
export function CallRoom({ call }: { call: string }): ReactNode {
  const { data, ...read } = useRead(VideoCallDocument, { call }, { steady: true });
  if (!data) return <Waiting {...read} />;
  return <Room call={call} about={data.videoCall} />;
}
