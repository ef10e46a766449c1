import { Badge, Button, Group, SimpleGrid, Stack, Switch, TextInput } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { CloudOff, House, Inbox, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doorway } from '#renderer/domain/Doorway.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Fact } from '#renderer/ui/Fact.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Logo } from '#renderer/ui/Logo.tsx';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { StatusChip } from '#renderer/ui/StatusChip.tsx';
import { Tile } from '#renderer/ui/Tile.tsx';
import { Refusal } from '#shared/refusal.ts';

const WIDTH = 1100;
const SHADES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

function Palette({ colour }: { colour: string }): ReactNode {
  return (
    <Group gap={4} grow wrap="nowrap">
      {SHADES.map((shade) => (
        <Stack key={shade} h={36} bg={`${colour}.${shade}`} bdrs="sm" />
      ))}
    </Group>
  );
}

/** The app's own components in the site's colours and CSS, to check a brand against. */
export default function StyleguidePage(): ReactNode {
  const { t } = useTranslation();
  const site = useSite();
  const snack = (): void => void notifications.show({ message: t('site.guide.snack') });
  return (
    <Doorway width={WIDTH}>
      <Page title={t('site.guide.title')} text={t('site.guide.text')} width={WIDTH}>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          <Panel title={t('site.guide.brand')}>
            <Stack gap="xs">
              <Group component="dl" m={0} gap="xl">
                <Fact label={t('site.guide.primary')}>{site.primaryColor}</Fact>
                <Fact label={t('site.guide.secondary')}>{site.secondaryColor}</Fact>
              </Group>
              <Palette colour="brand" />
              <Palette colour="accent" />
              <Group>
                <Logo size={40} />
                <Badge>{site.shortName ?? site.name}</Badge>
              </Group>
            </Stack>
          </Panel>
          <Panel title={t('site.guide.actions')}>
            <Group mb="md">
              <Button onClick={snack}>{t('site.guide.showSnack')}</Button>
              <ConfirmButton
                label={t('site.guide.confirm')}
                question={t('site.guide.question')}
                text={t('site.guide.consequence')}
                onConfirm={async () => snack()}
              />
            </Group>
            <Tile to="/" picture={<House />} title={t('app.backToApp')} text={site.editionName} />
          </Panel>
          <Panel title={t('site.guide.fields')}>
            <Stack>
              <TextInput label={t('field.title')} />
              <TextInput label={t('field.email')} error={t('error.invalid_email')} />
              <Switch label={t('site.guide.switch')} defaultChecked />
            </Stack>
          </Panel>
          <Panel title={t('site.guide.states')}>
            <Group mb="md" gap="xs">
              <StatusChip icon={Printer} text={t('site.guide.ready')} trouble={false} />
              <StatusChip icon={CloudOff} text={t('app.offline')} trouble />
            </Group>
            <StaleNote />
            <ErrorAlert error={new Refusal('error.hub_unreachable')} />
          </Panel>
          <Panel title={t('site.guide.prose')}>
            <Markdown text={t('site.guide.markdown')} />
          </Panel>
          <Panel title={t('site.guide.empty')}>
            <Notice
              icon={Inbox}
              title={t('site.guide.emptyTitle')}
              text={t('site.guide.emptyText')}
            />
          </Panel>
        </SimpleGrid>
      </Page>
    </Doorway>
  );
}
