import { Alert, Button, Group, PasswordInput, Stack } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { pinInput } from '#shared/kiosk.ts';
import { SetKioskPinDocument } from './operations.generated.ts';

const formSchema = z.object({ pin: pinInput });

export function PinPanel({ hasPin }: { hasPin: boolean }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ pin: '' }, formSchema);
  const save = useAction(async (pin: string) => {
    await write(SetKioskPinDocument, { pin });
    form.reset();
    notifications.show({ message: t('kiosk.options.pinSaved') });
  }, 'in-place');

  return (
    <Panel title={t('kiosk.options.pin')} hint={t('kiosk.options.pinHint')}>
      <form noValidate onSubmit={form.onSubmit(({ pin }) => save.run(pin))}>
        <Stack gap="sm">
          {!hasPin && (
            <Alert color="yellow" icon={<TriangleAlert />}>
              {t('kiosk.options.noPin')}
            </Alert>
          )}
          <ErrorAlert error={save.error} />
          <Group align="flex-start">
            <PasswordInput
              w={260}
              aria-label={t('kiosk.options.newPin')}
              placeholder={t('kiosk.options.newPin')}
              inputMode="numeric"
              autoComplete="new-password"
              {...form.getInputProps('pin')}
            />
            <Button type="submit" variant="default" loading={save.busy}>
              {t(hasPin ? 'kiosk.options.changePin' : 'kiosk.options.setPin')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Panel>
  );
}
