import { Button, SimpleGrid, Stack, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useCheckpointPlan } from '#renderer/domain/station-watch.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { CheckpointCard } from './CheckpointCard.tsx';
import { CheckpointForm } from './CheckpointForm.tsx';
import type { SavedCheckpoint } from './draft.ts';
import { RemoveCheckpointDocument } from './operations.generated.ts';

type Dialog = { edit: SavedCheckpoint | null } | { remove: SavedCheckpoint };

export default function CheckpointsPage(): ReactNode {
  const { t } = useTranslation();
  const { data, error, reload } = useCheckpointPlan();
  const plan = data?.checkpointPlan;
  const [dialog, setDialog] = useState<Dialog>();
  if (!plan) return <Waiting error={error} reload={reload} />;

  const close = (): void => setDialog(undefined);

  return (
    <Page title={t('app.menu.checkpoints')} text={t('checkpoints.text')} width={1100}>
      <Stack>
        <ErrorAlert error={error} />
        <Button
          mr="auto"
          leftSection={<Plus size={16} />}
          onClick={() => setDialog({ edit: null })}
        >
          {t('checkpoints.add')}
        </Button>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          {plan.checkpoints.map((checkpoint) => (
            <CheckpointCard
              key={checkpoint.id}
              checkpoint={checkpoint}
              ticketTypes={plan.ticketTypes}
              onEdit={() => setDialog({ edit: checkpoint })}
              onRemove={() => setDialog({ remove: checkpoint })}
            />
          ))}
        </SimpleGrid>
      </Stack>
      {dialog && 'edit' in dialog && (
        <CheckpointForm saved={dialog.edit} ticketTypes={plan.ticketTypes} onClose={close} />
      )}
      {dialog && 'remove' in dialog && <Removal checkpoint={dialog.remove} onClose={close} />}
    </Page>
  );
}

function Removal(props: { checkpoint: SavedCheckpoint; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { id, name } = props.checkpoint;
  async function remove(): Promise<void> {
    await write(RemoveCheckpointDocument, { id });
  }
  return (
    <FormDialog
      destructive
      title={t('checkpoints.removeOne', { name })}
      verb={t('checkpoints.remove')}
      onSubmit={remove}
      onClose={props.onClose}
    >
      <Text size="sm">{t('checkpoints.removeText')}</Text>
    </FormDialog>
  );
}
