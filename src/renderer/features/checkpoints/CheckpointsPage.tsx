import { useApolloClient } from '@apollo/client/react';
import { Button, SimpleGrid, Stack, Text } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mutate } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useCheckpointPlan } from '#renderer/domain/station-watch.ts';
import { ActionDialog } from '#renderer/ui/ActionDialog.tsx';
import { ErrorAlert, Failure } from '#renderer/ui/Failure.tsx';
import { LoadingScreen } from '#renderer/ui/LoadingScreen.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAction } from '#renderer/ui/use-action.ts';
import { RemoveCheckpointDocument } from '#shared/generated/graphql.ts';
import { CheckpointCard } from './CheckpointCard.tsx';
import { CheckpointForm } from './CheckpointForm.tsx';
import type { SavedCheckpoint } from './draft.ts';

type Dialog = { edit: SavedCheckpoint | null } | { remove: SavedCheckpoint };

export default function CheckpointsPage(): ReactNode {
  const { t } = useTranslation();
  const { value: plan, error, reload } = useCheckpointPlan();
  const [dialog, setDialog] = useState<Dialog>();
  if (!plan) return error ? <Failure error={error} onRetry={reload} /> : <LoadingScreen />;

  function close(): void {
    setDialog(undefined);
    reload();
  }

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
  const client = useApolloClient();
  const { editionId } = useSite();
  const { id, name } = props.checkpoint;
  const remove = useAction(async () => {
    await mutate(client, RemoveCheckpointDocument, { editionId, id });
    props.onClose();
  }, 'in-place');
  return (
    <ActionDialog
      destructive
      title={t('checkpoints.removeOne', { name })}
      verb={t('checkpoints.remove')}
      action={remove}
      onSubmit={remove.run}
      onClose={props.onClose}
    >
      <Text size="sm">{t('checkpoints.removeText')}</Text>
    </ActionDialog>
  );
}
