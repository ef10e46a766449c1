import { Button, Checkbox, Group, Paper, Stack, Tabs } from '@mantine/core';
import { FileUp, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import type { Programme } from '#renderer/domain/programme.ts';
import { WithProgramme } from '#renderer/domain/WithProgramme.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useKeptState } from '#renderer/ui/going-back.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import type { ProgrammePart } from '#shared/programme.ts';
import { MINUTE } from '#shared/time.ts';
import { RoomForm, SpeakerForm, TalkForm, TrackForm } from './forms.tsx';
import { ProgrammeDeskDocument } from './operations.generated.ts';
import { PartTable } from './PartTable.tsx';

const FORMS = { talks: TalkForm, speakers: SpeakerForm, rooms: RoomForm, tracks: TrackForm };
const PARTS = ['talks', 'speakers', 'rooms', 'tracks'] as const;

export default function EditorPage(): ReactNode {
  return <WithProgramme>{(programme) => <Editor programme={programme} />}</WithProgramme>;
}

function Editor({ programme }: { programme: Programme }): ReactNode {
  const { t } = useTranslation();
  const [part, setPart] = useKeptState<ProgrammePart>('part', 'talks');
  const [filter, setFilter] = useKeptState('filter', { text: '', onlyClashes: false });
  const [editing, setEditing] = useState<{ id: number | undefined } | null>(null);
  const { data: desk, error } = useRead(ProgrammeDeskDocument, {}, { poll: MINUTE });
  const Form = FORMS[part];
  const close = (): void => setEditing(null);

  return (
    <Page title={t('programme.editor.title')} text={t('programme.editor.text')} width={1200}>
      <Stack>
        <Group gap="xs">
          <Button component={Link} to="/admin/programme/import" leftSection={<FileUp size={16} />}>
            {t('programmeImport.title')}
          </Button>
          <ExportMenu table="programme" label={t('programme.editor.export')} />
          <ExportMenu table="talk-figures" label={t('programme.editor.exportFigures')} />
        </Group>
        <ErrorAlert error={error} />
        <Tabs
          value={part}
          onChange={(value) => setPart(PARTS.find((known) => known === value) ?? 'talks')}
        >
          <Tabs.List>
            {PARTS.map((each) => (
              <Tabs.Tab key={each} value={each}>
                {t(`programme.editor.${each}.title`, { total: programme[each].length })}
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={part}>
            <Paper withBorder p="sm" mt="sm">
              <Group gap="sm" mb="sm">
                <SearchInput
                  flex="1 1 200px"
                  prompt={t('programme.editor.filter')}
                  value={filter.text}
                  onType={(value) => setFilter({ ...filter, text: value })}
                />
                {part === 'talks' && (
                  <Checkbox
                    label={t('programme.editor.onlyClashes')}
                    checked={filter.onlyClashes}
                    onChange={({ currentTarget }) =>
                      setFilter({ ...filter, onlyClashes: currentTarget.checked })
                    }
                  />
                )}
                <Button
                  variant="default"
                  leftSection={<Plus size={16} />}
                  onClick={() => setEditing({ id: undefined })}
                >
                  {t(`programme.editor.${part}.add`)}
                </Button>
              </Group>
              <PartTable
                key={part}
                {...{ part, programme, desk, filter }}
                onEdit={(id) => setEditing({ id })}
              />
            </Paper>
          </Tabs.Panel>
        </Tabs>
      </Stack>
      {editing && desk && (
        <Form id={editing.id} programme={programme} links={desk.programmeLinks} onClose={close} />
      )}
    </Page>
  );
}
