import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { ExternalLink, Video } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { can } from '#shared/roles.ts';
import { hasModule } from '#shared/site.ts';
import { SECOND } from '#shared/time.ts';
import { VIDEO_LIMITS } from '#shared/video.ts';
import { CallRoom } from './CallRoom.tsx';
import { DeleteVideoRoomDocument, VideoRoomsDocument } from './operations.generated.ts';
import { RoomDialog, ServersButton, type RoomDraft } from './SetupDialogs.tsx';

export default function VideoChatPage(): ReactNode {
  const room = useSearchParams()[0].get('room');
  return room ? <CallRoom call={`room:${room}`} /> : <Rooms />;
}

function Rooms(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { modules } = useSite();
  const isAdmin = can(useViewer().roles, 'organise');
  const [draft, setDraft] = useState<RoomDraft>();
  const { data, error, reload } = useRead(VideoRoomsDocument, {}, { poll: 10 * SECOND });
  const rooms = data?.videoRooms;
  if (!rooms) return <Waiting error={error} reload={reload} />;
  const max = VIDEO_LIMITS.people;

  return (
    <Page title={t('app.menu.video')} text={t('video.text', { max })} width={800}>
      <Stack>
        <ErrorAlert error={error} />
        {rooms.length === 0 && (
          <Notice icon={Video} title={t('video.none')} text={t('video.noneText')} />
        )}
        {rooms.map(({ id, name, link, present }) => (
          <Paper key={id} component="section" aria-label={name} withBorder p="md">
            <Group justify="space-between">
              <div style={{ overflowWrap: 'anywhere' }}>
                <Text fw={650}>{name}</Text>
                <Text size="sm" c="dimmed">
                  {link
                    ? t('video.heldAt', { host: URL.parse(link)?.host })
                    : t('video.present', { present, max })}
                </Text>
              </div>
              <Group gap="xs">
                {isAdmin && (
                  <>
                    <Button variant="default" onClick={() => setDraft({ id, name, link })}>
                      {t('video.edit')}
                    </Button>
                    <ConfirmButton
                      destructive
                      label={t('video.delete')}
                      question={t('video.deleteQuestion', { name })}
                      text={t('video.deleteText')}
                      onConfirm={() => write(DeleteVideoRoomDocument, { id })}
                    />
                  </>
                )}
                {link ? (
                  <Button
                    component="a"
                    href={link}
                    target="_blank"
                    rel="noreferrer"
                    rightSection={<ExternalLink size={16} aria-hidden />}
                  >
                    {t('video.open')}
                  </Button>
                ) : (
                  <Button component={Link} to={`/videochat?room=${id}`}>
                    {t('video.enter')}
                  </Button>
                )}
              </Group>
            </Group>
          </Paper>
        ))}
        <Group>
          {hasModule(modules, ['MEETING']) && (
            <Button variant="default" component={Link} to="/user/appointments">
              {t('video.meetings')}
            </Button>
          )}
          {isAdmin && (
            <>
              <Button variant="default" onClick={() => setDraft({ name: '', link: '' })}>
                {t('video.add')}
              </Button>
              <ServersButton />
            </>
          )}
        </Group>
      </Stack>
      {draft && <RoomDialog draft={draft} onClose={() => setDraft(undefined)} />}
    </Page>
  );
}
