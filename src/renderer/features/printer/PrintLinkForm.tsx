import { Alert, Button, Code, Group, NumberInput, PasswordInput, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  clientFor,
  printLinkSchema,
  savedPrintLink,
  savePrintLink,
  type PrintLink,
} from '#renderer/domain/print-link.ts';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { stateAfter } from '#shared/print-protocol.ts';
import { DEFAULT_PRINT_SERVER_PORT } from '#shared/printer-address.ts';
import type { PrinterState } from '#shared/printing.ts';
import { AutoPrintChoice } from './AutoPrintChoice.tsx';
import { StateAlert } from './StateAlert.tsx';

/** A browser cannot reach a printer, so it is linked to a print server on the same computer. */
export function PrintLinkForm(): ReactNode {
  const { t } = useTranslation();
  const [saved, setSaved] = useState(savedPrintLink);
  const [found, setFound] = useState<PrinterState | null>(null);
  const form = useCheckedForm<PrintLink>(
    saved ?? { port: DEFAULT_PRINT_SERVER_PORT, token: '', autoPrint: 'first' },
    printLinkSchema,
  );
  function keep(link: PrintLink | null, state: PrinterState | null): void {
    savePrintLink(link);
    setSaved(link);
    setFound(state);
  }
  const connect = useAction(
    async (link: PrintLink) => keep(link, (await clientFor(link).printers()).state),
    'in-place',
  );

  return (
    <Panel title={t('printer.link.title')} hint={t('printer.link.hint')}>
      <form noValidate onSubmit={form.onSubmit((link) => connect.run(printLinkSchema.parse(link)))}>
        <Stack>
          <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {`foyer print-server --printer tcp://192.168.1.50 --allow-origin ${location.origin}`}
          </Code>
          <Group align="flex-start">
            <PasswordInput
              flex="1 1 220px"
              label={t('field.token')}
              autoComplete="off"
              {...form.getInputProps('token')}
            />
            <NumberInput
              w={120}
              hideControls
              allowDecimal={false}
              label={t('field.port')}
              {...form.getInputProps('port')}
            />
          </Group>
          <Text size="sm" fw={500} mb={-8}>
            {t('printer.autoPrint.label')}
          </Text>
          <AutoPrintChoice
            value={form.values.autoPrint}
            onChange={(mode) => form.setFieldValue('autoPrint', mode)}
          />
          {connect.error ? (
            <Alert color="red" icon={<TriangleAlert />}>
              {stateAfter(connect.error) === 'no-access'
                ? t('printer.link.wrongToken')
                : t('printer.link.unreachable', { origin: location.origin })}
            </Alert>
          ) : (
            found && <StateAlert state={found} />
          )}
          <Group justify="flex-end">
            {saved && (
              <Button variant="default" onClick={() => keep(null, null)}>
                {t('printer.link.disconnect')}
              </Button>
            )}
            <Button type="submit" loading={connect.busy}>
              {saved ? t('app.save') : t('printer.link.connect')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Panel>
  );
}
