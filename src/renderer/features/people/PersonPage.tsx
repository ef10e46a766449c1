import { Anchor, Button, Container, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { ArrowLeft, Ban, Flag, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate, useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { PersonAvatar } from '#renderer/domain/PersonAvatar.tsx';
import { ReachButtons } from '#renderer/domain/ReachButtons.tsx';
import { ReportPerson } from '#renderer/domain/ReportPerson.tsx';
import { BlockPerson } from '#renderer/domain/SafetyMenu.tsx';
import { useAccountId } from '#renderer/domain/tokens.ts';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { rowId } from '#shared/inputs.ts';
import { TAG_KINDS } from '#shared/profile.ts';
import { NetworkingGate } from './NetworkingGate.tsx';
import { PersonProfileDocument, type PersonTagsFragment } from './operations.generated.ts';
import { PersonFacts } from './PersonFacts.tsx';
import { hasReasons, Reasons } from './Reasons.tsx';

const DIRECTORY = '/people/networking';
const FILTERS: Partial<Record<string, string>> = { industries: 'industry', interests: 'interest' };

function Tags({ tags }: { tags: PersonTagsFragment }): ReactNode {
  const { t } = useTranslation();
  return TAG_KINDS.filter((kind) => tags[kind].length > 0).map((kind) => {
    const filter = FILTERS[kind];
    return (
      <Panel key={kind} title={t(`people.tags.${kind}`)}>
        {filter ? (
          <Group gap={6}>
            {tags[kind].map((label) => (
              <Button
                key={label}
                component={Link}
                to={`${DIRECTORY}?${new URLSearchParams({ view: 'all', [filter]: label })}`}
                variant="default"
                size="xs"
                radius="xl"
              >
                {label}
              </Button>
            ))}
          </Group>
        ) : (
          <Text size="sm">{tags[kind].join(', ')}</Text>
        )}
      </Panel>
    );
  });
}

function Safety({ accountId, name }: { accountId: number; name: string }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'block' | 'report'>();
  const ending = {
    onBlocked: () => void navigate(DIRECTORY, { replace: true }),
    onClose: () => setDialog(undefined),
  };
  return (
    <Group justify="center" gap="xs">
      <Button variant="default" leftSection={<Ban size={16} />} onClick={() => setDialog('block')}>
        {t('people.block.do')}
      </Button>
      <Button
        variant="default"
        leftSection={<Flag size={16} />}
        onClick={() => setDialog('report')}
      >
        {t('people.report.open')}
      </Button>
      {dialog === 'block' && <BlockPerson person={{ id: accountId, name }} {...ending} />}
      {dialog === 'report' && <ReportPerson accountId={accountId} {...ending} />}
    </Group>
  );
}

function Profile({ accountId }: { accountId: number }): ReactNode {
  const { t } = useTranslation();
  const isOwn = useAccountId() === String(accountId);
  const { data, error, reload } = useRead(PersonProfileDocument, { accountId });
  if (error && refusalOf(error).code === 'error.person_unavailable') {
    return <Notice icon={UserX} title={t('people.gone')} text={t('error.person_unavailable')} />;
  }
  if (!data) return <Waiting part error={error} reload={reload} />;
  const person = data.personProfile;
  const { card, biography, links, reasons } = person;
  const name = card.name || t('app.unnamed');

  return (
    <Stack gap="sm" style={{ overflowWrap: 'anywhere' }}>
      <Paper withBorder p="lg">
        <Group gap="lg" align="flex-start">
          <PersonAvatar name={card.name} src={card.avatar} size={104} />
          <Stack gap={6} flex="1 1 240px" miw={0}>
            <Title order={1} size="h2">
              {name}
            </Title>
            <Text>{[card.role, card.company].filter(Boolean).join(' · ')}</Text>
            <PersonFacts person={person} />
            <Group gap="xs" mt="xs">
              {isOwn ? (
                <Button component={Link} to="/user/profile" variant="default">
                  {t('people.editOwn')}
                </Button>
              ) : (
                <ReachButtons accountId={accountId} acceptsMeetings={person.acceptsMeetings} />
              )}
            </Group>
          </Stack>
        </Group>
      </Paper>
      {hasReasons(reasons) && (
        <Panel title={t('people.why.title')}>
          <Reasons reasons={reasons} />
        </Panel>
      )}
      {(biography !== '' || links.length > 0) && (
        <Panel title={t('people.about')}>
          <Text style={{ whiteSpace: 'pre-line' }}>{biography}</Text>
          {links.map((link, place) => (
            <Text key={place} size="sm" c="dimmed" mt="xs">
              <Anchor
                href={link.url}
                target="_blank"
                rel="noopener noreferrer nofollow"
                underline="always"
              >
                {link.name}
              </Anchor>
              {` · ${new URL(link.url).host}`}
            </Text>
          ))}
        </Panel>
      )}
      <Tags tags={person.tags} />
      {!isOwn && <Safety accountId={accountId} name={name} />}
    </Stack>
  );
}

export default function PersonPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  // No account has id 0.
  const accountId = rowId.catch(0).parse(Number(useParams().id_user));
  return (
    <Container size={720} p={0}>
      <Button
        variant="subtle"
        size="compact-sm"
        mb="xs"
        leftSection={<ArrowLeft size={16} />}
        onClick={() => void (isFirstPage ? navigate(DIRECTORY) : navigate(-1))}
      >
        {t('app.back')}
      </Button>
      <NetworkingGate>
        <Profile accountId={accountId} />
      </NetworkingGate>
    </Container>
  );
}
