import { useApolloClient } from '@apollo/client/react';
import { Alert, Button, Paper, Stack, Text } from '@mantine/core';
import { CloudOff, PhoneOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Conversation } from '#renderer/domain/chat/Conversation.tsx';
import { useSite } from '#renderer/domain/site.ts';
import type { RefusalData } from '#shared/refusal.ts';
import { joinCall, type Call, type CallView } from './call.ts';
import { Controls, OwnTile } from './Controls.tsx';
import { Tile } from './Tile.tsx';
import type { Devices } from './use-devices.ts';
import classes from './Video.module.css';

interface Props {
  call: string;
  iceServers: RTCIceServer[];
  devices: Devices;
  onLeave: (why: RefusalData | null) => void;
}

export function InCall({ call, iceServers, devices, onLeave }: Props): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const [view, setView] = useState<CallView>();
  const joined = useRef<Call>(null);
  const onView = useEffectEvent((next: CallView) =>
    next.ended ? onLeave(next.ended) : setView(next),
  );
  const join = useEffectEvent(() =>
    joinCall({ client, editionId, call, iceServers, onView: (next) => onView(next) }),
  );
  useEffect(() => {
    const ours = join();
    joined.current = ours;
    // A tab that is closed would otherwise hold its seat for half a minute.
    const leave = (): void => ours.leave();
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      leave();
    };
  }, []);

  const sharing = devices.screen.on;
  const audio = devices.microphone.stream?.getTracks()[0] ?? null;
  const video = (devices.screen.stream ?? devices.camera.stream)?.getTracks()[0] ?? null;
  useEffect(() => joined.current?.show({ audio, video, sharing }), [audio, video, sharing]);

  return (
    <div className={classes.call} data-chat={view?.conversationId ?? undefined}>
      <Stack>
        {view?.isCutOff && (
          <Alert color="yellow" icon={<CloudOff />}>
            {t('video.cutOff')}
          </Alert>
        )}
        <div className={classes.tiles}>
          {view?.peers.map(({ seatId, person, ...peer }) => (
            <Tile
              key={seatId}
              name={person.name || t('app.unnamed')}
              avatar={person.avatar}
              {...peer}
            />
          ))}
          <OwnTile devices={devices} />
        </div>
        {view?.peers.length === 0 && (
          <Text component="output" ta="center" c="dimmed">
            {t('video.alone')}
          </Text>
        )}
        <Controls
          devices={devices}
          canShare={isSecureContext && 'getDisplayMedia' in navigator.mediaDevices}
        >
          <Button
            color="red.9"
            leftSection={<PhoneOff size={18} aria-hidden />}
            onClick={() => onLeave(null)}
          >
            {t('video.leave')}
          </Button>
        </Controls>
      </Stack>
      {view?.conversationId && (
        <Paper
          component="section"
          withBorder
          aria-label={t('app.menu.chat')}
          className={classes.chat}
        >
          <Conversation conversationId={view.conversationId} />
        </Paper>
      )}
    </div>
  );
}
