import { Button, Group, Stack, TextInput } from '@mantine/core';
import { Download, Link as LinkIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost } from '#renderer/domain/host.ts';
import { fetchFile } from '#renderer/domain/hub/files.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { agendaFilePath } from '#shared/programme.ts';
import { NewCalendarLinkDocument } from './operations.generated.ts';

export function CalendarPanel({ path }: { path: string | null }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { editionId } = useSite();
  const { app } = useHost();
  const tokens = useTokens();
  const download = useAction(async () =>
    saveFile('agenda.ics', await fetchFile(agendaFilePath(editionId), tokens.access())),
  );
  const renew = (): Promise<unknown> => write(NewCalendarLinkDocument, {});
  const create = useAction(renew);
  const origin = app ? (app.joinedTo ?? `http://${app.hubAddress}`) : location.origin;

  return (
    <Panel title={t('programme.calendar.title')} hint={t('programme.calendar.hint')}>
      <Stack gap="xs">
        {path && (
          <TextInput
            readOnly
            label={t('programme.calendar.link')}
            description={t('programme.calendar.private')}
            value={origin + path}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
        <Group gap="xs">
          <Button
            variant="default"
            leftSection={<Download size={16} />}
            loading={download.busy}
            onClick={() => download.run()}
          >
            {t('programme.calendar.download')}
          </Button>
          {path ? (
            <ConfirmButton
              label={t('programme.calendar.renew')}
              question={t('programme.calendar.renew')}
              text={t('programme.calendar.renewText')}
              onConfirm={renew}
            />
          ) : (
            <Button
              variant="default"
              leftSection={<LinkIcon size={16} />}
              loading={create.busy}
              onClick={() => create.run()}
            >
              {t('programme.calendar.create')}
            </Button>
          )}
        </Group>
      </Stack>
    </Panel>
  );
}
