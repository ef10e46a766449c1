import { NativeSelect, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useCheckpointPlan, type WatchedStation } from '#renderer/domain/station-watch.ts';
import { ActionDialog } from '#renderer/ui/ActionDialog.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/use-validator.ts';
import { EditStationDocument } from '#shared/generated/graphql.ts';
import { stationSettingsInput, type StationSettings } from '#shared/station-report.ts';

interface Props {
  station: WatchedStation;
  onClose: () => void;
}

export function StationForm({ station, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const plan = useCheckpointPlan();
  const form = useForm({
    initialValues: { name: station.name, checkpointId: station.checkpointId },
    validate: useValidator(stationSettingsInput),
  });
  const save = useAction(async (settings: StationSettings) => {
    await write(EditStationDocument, { id: station.id, ...settings });
    onClose();
  }, 'in-place');
  const checkpoints = plan.data?.checkpointPlan.checkpoints ?? [
    { id: station.checkpointId, name: station.checkpoint },
  ];
  return (
    <ActionDialog
      title={t('stations.editOne', { name: station.name })}
      verb={t('app.save')}
      action={{ busy: save.busy, error: save.error ?? plan.error }}
      onSubmit={form.onSubmit((settings) => save.run(settings))}
      onClose={onClose}
    >
      <TextInput label={t('field.name')} data-autofocus {...form.getInputProps('name')} />
      <NativeSelect
        label={t('field.checkpointId')}
        description={t('stations.checkpointHint')}
        data={checkpoints.map(({ id, name }) => ({ value: String(id), label: name }))}
        value={String(form.values.checkpointId)}
        onChange={({ target }) => form.setFieldValue('checkpointId', Number(target.value))}
      />
    </ActionDialog>
  );
}
