import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useCheckpointPlan, type WatchedStation } from '#renderer/domain/station-watch.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { stationSettingsInput } from '#shared/station-report.ts';
import { EditStationDocument } from './operations.generated.ts';

interface Props {
  station: WatchedStation;
  onClose: () => void;
}

export function StationForm({ station, onClose }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const plan = useCheckpointPlan();
  const form = useCheckedForm(
    { name: station.name, checkpointId: station.checkpointId },
    stationSettingsInput,
  );
  const save = (): Promise<unknown> =>
    write(EditStationDocument, { id: station.id, ...form.values, was: form.edit().was });
  const checkpoints = plan.data?.checkpointPlan.checkpoints ?? [
    { id: station.checkpointId, name: station.checkpoint },
  ];
  return (
    <FormDialog
      title={t('stations.editOne', { name: station.name })}
      verb={t('app.save')}
      form={form}
      onSubmit={save}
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
      <ErrorAlert error={plan.error} />
    </FormDialog>
  );
}
