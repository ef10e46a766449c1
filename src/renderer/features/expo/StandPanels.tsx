import { useApolloClient } from '@apollo/client/react';
import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { Download, ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ask } from '#renderer/domain/hub/requests.ts';
import { fetchFile } from '#renderer/domain/hub/files.ts';
import { PersonLine } from '#renderer/domain/PersonLine.tsx';
import { ReachButtons } from '#renderer/domain/ReachButtons.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { useProgrammeTime } from '#renderer/domain/use-programme-time.ts';
import { useViewer } from '#renderer/domain/viewer.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Refusal } from '#shared/refusal.ts';
import { dayOf } from '#shared/time.ts';
import { joined } from './choices.ts';
import { StandFilesDocument, type StandPageQuery } from './stands.generated.ts';

interface Props {
  stand: StandPageQuery['stand'];
}

export function StaffPanel({ stand: { staff } }: Props): ReactNode {
  const { t } = useTranslation();
  const viewer = useViewer();
  if (staff.length === 0) return null;
  return (
    <Panel title={t('expo.stand.staff')}>
      <Stack>
        {staff.map(({ person, acceptsMeetings }) => (
          <Stack key={person.id} component="article" aria-label={person.name} gap={6}>
            <PersonLine person={person} />
            <Group gap="xs">
              {person.id === viewer.id ? (
                <Text size="sm" c="dimmed">
                  {t('expo.stand.you')}
                </Text>
              ) : (
                <ReachButtons accountId={person.id} acceptsMeetings={acceptsMeetings} size="xs" />
              )}
            </Group>
          </Stack>
        ))}
      </Stack>
    </Panel>
  );
}

export function TalksPanel({ stand: { talks } }: Props): ReactNode {
  const { t } = useTranslation();
  const { timezone } = useSite();
  const time = useProgrammeTime();
  const when = (at: number): string => joined(time.day(dayOf(at, timezone)), time.clock(at));
  if (talks.length === 0) return null;
  return (
    <Panel title={t('expo.stand.talks')}>
      <Stack gap="xs">
        {talks.map(({ talkId, title, room, start }) => (
          <div key={talkId}>
            <Anchor component={Link} to={`/speech/${talkId}`} fw={600}>
              {title}
            </Anchor>
            <Text size="sm" c="dimmed">
              {joined(start && when(Date.parse(start)), room)}
            </Text>
          </div>
        ))}
      </Stack>
    </Panel>
  );
}

function DocumentButton({
  standId,
  id,
  title,
}: {
  standId: number;
  id: number;
  title: string;
}): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const tokens = useTokens();
  // Its address expires, so it is asked for only now.
  const download = useAction(async () => {
    const { stand } = await ask(client, StandFilesDocument, { editionId, standId });
    const file = stand.documents.find((each) => each.id === id);
    if (!file) throw new Refusal('error.file_gone');
    saveFile(`${title}.pdf`, await fetchFile(file.url, tokens.access()));
  });
  return (
    <Button
      variant="default"
      justify="start"
      leftSection={<Download size={16} />}
      aria-label={t('expo.stand.download', { title })}
      loading={download.busy}
      onClick={() => download.run()}
    >
      <Text span inherit truncate lh={1.5}>
        {title}
      </Text>
    </Button>
  );
}

export function DocumentsPanel({ stand: { card, documents } }: Props): ReactNode {
  const { t } = useTranslation();
  if (documents.length === 0) return null;
  return (
    <Panel title={t('expo.stand.documents')}>
      <Stack gap="xs">
        {documents.map(({ id, title }) => (
          <DocumentButton key={id} standId={card.id} id={id} title={title} />
        ))}
      </Stack>
    </Panel>
  );
}

export function LinksPanel({ stand: { links } }: Props): ReactNode {
  const { t } = useTranslation();
  if (links.length === 0) return null;
  return (
    <Panel title={t('expo.stand.links')}>
      <Stack gap="xs" align="start">
        {links.map(({ name, url }) => (
          <Anchor key={name + url} href={url} target="_blank" rel="noreferrer">
            {name} <ExternalLink size={14} aria-hidden />
          </Anchor>
        ))}
      </Stack>
    </Panel>
  );
}
