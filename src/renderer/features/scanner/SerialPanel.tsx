import {
  Alert,
  Autocomplete,
  Button,
  Combobox,
  Group,
  NativeSelect,
  Stack,
  Text,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { Cable, CircleCheck, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useHost, type DesktopApp } from '#renderer/domain/host.ts';
import type { SaveScannerSettings } from '#renderer/domain/scanner/use-scanner-state.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useValidator } from '#renderer/ui/form/use-form.ts';
import { isSerialTrouble, type FoundPort, type SerialState } from '#shared/scanning/serial.ts';
import { BAUD_RATES, scannerSettingsSchema } from '#shared/scanning/settings.ts';
import type { ScannerSettings } from '#shared/scanning/settings.ts';

interface Props {
  port: ScannerSettings['serial'];
  state: SerialState;
  save: SaveScannerSettings;
}

const portSchema = scannerSettingsSchema.shape.serial;

export function SerialPanel(props: Props): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  return (
    <Panel title={t('scanner.serial.title')} hint={t('scanner.serial.hint')}>
      {app ? <Form {...props} app={app} /> : <Text size="sm">{t('scanner.serial.needsApp')}</Text>}
    </Panel>
  );
}

function Form({ app, port, state, save }: Props & { app: DesktopApp }): ReactNode {
  const { t } = useTranslation();
  const [ports, setPorts] = useState<FoundPort[]>();
  const list = useAction(
    async () => setPorts(await app.call('scanner.ports', undefined)),
    'in-place',
  );
  const apply = useAction((serial: Props['port']) => save({ serial }));
  const validate = useValidator(portSchema);
  const form = useForm({
    initialValues: { path: port.path, baudRate: String(port.baudRate) },
    validate: ({ path }) =>
      path.trim() ? validate({ path }) : { path: t('scanner.serial.noPath') },
  });
  const connect = form.onSubmit(({ path, baudRate }) =>
    apply.run(portSchema.parse({ path, baudRate: Number(baudRate) })),
  );

  function nameOf(path: string): string {
    const maker = ports?.find((found) => found.path === path)?.maker;
    return maker ? `${path} (${maker})` : path;
  }

  return (
    <form noValidate onSubmit={connect}>
      <Stack gap="sm">
        <Autocomplete
          label={t('scanner.serial.port')}
          description={t(
            ports?.length === 0 ? 'scanner.serial.noPorts' : 'scanner.serial.portHint',
          )}
          data={[...new Set(ports?.map(({ path }) => path))]}
          // With a port filled in, the others are still on offer.
          filter={({ options }) => options}
          renderOption={({ option }) => nameOf(option.value)}
          rightSection={<Combobox.Chevron />}
          rightSectionPointerEvents="none"
          onDropdownOpen={() => list.run()}
          {...form.getInputProps('path')}
        />
        <ErrorAlert error={list.error} />
        <NativeSelect
          label={t('scanner.serial.baudRate')}
          description={t('scanner.serial.baudRateHint')}
          data={BAUD_RATES.map(String)}
          {...form.getInputProps('baudRate')}
        />
        <Status state={state} />
        <Group justify="flex-end" gap="xs">
          {state !== 'off' && (
            <Button variant="default" onClick={() => apply.run({ ...port, path: '' })}>
              {t('scanner.serial.disconnect')}
            </Button>
          )}
          <Button type="submit" loading={apply.busy} disabled={state !== 'off' && !form.isDirty()}>
            {t('scanner.serial.connect')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

function Status({ state }: { state: SerialState }): ReactNode {
  const { t } = useTranslation();
  if (state === 'off') return null;
  const title = t(`scanner.serial.state.${state}`);
  if (state === 'connected') return <Alert color="green" icon={<CircleCheck />} title={title} />;
  if (!isSerialTrouble(state)) return <Alert color="gray" icon={<Cable />} title={title} />;
  return (
    <Alert color="red" icon={<TriangleAlert />} title={title}>
      {t(`scanner.serial.remedy.${state}`)}
    </Alert>
  );
}
