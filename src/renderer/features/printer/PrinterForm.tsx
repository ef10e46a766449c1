import { Alert, Button, Group, Paper, Radio, Skeleton, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DesktopApp } from '#renderer/domain/host.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.ts';
import { useLive } from '#renderer/ui/use-live.ts';
import type { CallOutput } from '#shared/ipc/contract.ts';
import { isVirtual } from '#shared/printer-address.ts';
import { RESOLUTIONS } from '#shared/printer-settings.ts';
import { AUTO_PRINT_MODES, isTrouble, printSettingsSchema } from '#shared/printing.ts';
import type { PrinterState, PrintSettings } from '#shared/printing.ts';

interface Props {
  app: DesktopApp;
  saveLabel: string;
  onSaved: () => void;
}

export function PrinterForm(props: Props): ReactNode {
  const { call } = props.app;
  const { value: saved, error } = useLive(
    useCallback(() => call('print.settings', undefined), [call]),
  );
  if (saved) return <Form {...props} saved={saved} />;
  return error ? <ErrorAlert error={error} /> : <Skeleton h={360} />;
}

function Form({
  app,
  saved,
  saveLabel,
  onSaved,
}: Props & { saved: CallOutput<'print.settings'> }): ReactNode {
  const { t } = useTranslation();
  const wasVirtual = isVirtual(saved.printer);
  const virtualAddress = wasVirtual ? saved.printer.address : saved.virtualAddress;
  const [found, setFound] = useState<PrinterState | null>(null);
  const form = useForm({
    initialValues: {
      kind: wasVirtual ? 'virtual' : 'network',
      host: wasVirtual ? '' : saved.printer.address.replace('tcp://', ''),
      dpi: String(saved.printer.dpi),
      autoPrint: saved.autoPrint,
    },
    onValuesChange: () => setFound(null),
  });

  /** Runs `work` on what the form holds, or marks the address as wrong. */
  const withSettings =
    (work: (settings: PrintSettings) => Promise<unknown>) => async (): Promise<void> => {
      const { kind, host, dpi, autoPrint } = form.getValues();
      const address =
        kind === 'virtual' ? virtualAddress : `tcp://${host.trim().replace(/^tcp:\/\//, '')}`;
      const { data } = printSettingsSchema.safeParse({
        autoPrint,
        printer: { ...saved.printer, address, dpi: Number(dpi) },
      });
      if (data) await work(data);
      else form.setFieldError('host', t('printer.badHost'));
    };
  const check = useAction(
    withSettings(async ({ printer }) => setFound(await app.call('print.check', printer))),
  );
  const test = useAction(
    withSettings(async (settings) => {
      const state = await app.call('print.check', settings.printer);
      setFound(state);
      if (isTrouble(state)) return;
      await app.call('print.saveSettings', settings);
      await app.call('print.testBadge', undefined);
    }),
  );
  const save = useAction(
    withSettings((settings) => app.call('print.saveSettings', settings).then(onSaved)),
  );

  return (
    <form noValidate onSubmit={form.onSubmit(() => save.run())}>
      <Paper withBorder p="lg">
        <Stack gap="lg">
          <Radio.Group label={t('printer.kind')} {...form.getInputProps('kind')}>
            <Stack gap="xs" mt="xs">
              <Radio
                value="network"
                label={t('printer.network')}
                description={t('printer.networkHint')}
              />
              <Radio
                value="virtual"
                label={t('printer.virtual')}
                description={t('printer.virtualHint', {
                  folder: virtualAddress.replace('file:', ''),
                })}
                styles={{ description: { overflowWrap: 'anywhere' } }}
              />
            </Stack>
          </Radio.Group>
          {form.values.kind === 'network' && (
            <TextInput
              label={t('printer.host')}
              description={t('printer.hostHint')}
              {...form.getInputProps('host')}
            />
          )}
          <Radio.Group
            label={t('printer.resolution')}
            description={t('printer.resolutionHint')}
            {...form.getInputProps('dpi')}
          >
            <Group mt="xs">
              {RESOLUTIONS.map((dpi) => (
                <Radio key={dpi} value={String(dpi)} label={t('printer.dpi', { dpi })} />
              ))}
            </Group>
          </Radio.Group>
          <Radio.Group label={t('printer.autoPrint.label')} {...form.getInputProps('autoPrint')}>
            <Stack gap="xs" mt="xs">
              {AUTO_PRINT_MODES.map((mode) => (
                <Radio key={mode} value={mode} label={t(`printer.autoPrint.${mode}`)} />
              ))}
            </Stack>
          </Radio.Group>
          {found && (
            <Alert
              color={isTrouble(found) ? 'red' : 'green'}
              icon={isTrouble(found) ? <TriangleAlert /> : <CircleCheck />}
              title={t(`printer.state.${found}`)}
            >
              {found !== 'ready' && found !== 'checking' && t(`printer.remedy.${found}`)}
            </Alert>
          )}
        </Stack>
      </Paper>
      <Group mt="md" gap="xs">
        <Button variant="default" loading={check.busy} onClick={() => check.run()}>
          {t('printer.check')}
        </Button>
        <Button variant="default" loading={test.busy} onClick={() => test.run()}>
          {t('printer.testBadge')}
        </Button>
        <Button type="submit" ml="auto" loading={save.busy}>
          {saveLabel}
        </Button>
      </Group>
    </form>
  );
}
