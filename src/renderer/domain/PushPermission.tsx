import { Button, Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { Bell, BellOff, BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useHost } from './host.ts';
import { allowDevice, usePushDevice } from './push-device.ts';

const ICONS = { unsupported: BellOff, blocked: BellOff, disabled: Bell, enabled: BellRing };

/** Whether this device may show notifications: the browser's permission, and the user's own switch. */
export function PushPermission(): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  const state = usePushDevice();
  const enable = useAction(async () => {
    if (!app) await Notification.requestPermission();
    allowDevice(true);
  });
  const Icon = ICONS[state];

  return (
    <Paper withBorder p="md">
      <Group wrap="nowrap" align="flex-start">
        <ThemeIcon
          variant="light"
          size={44}
          radius="xl"
          color={state === 'enabled' ? 'teal' : 'gray'}
        >
          <Icon size={22} />
        </ThemeIcon>
        <Stack gap={4} align="flex-start">
          <Text component="output" fw={600}>
            {t(`onboarding.push.${state}.title`)}
          </Text>
          <Text size="sm" c="dimmed">
            {t(`onboarding.push.${state}.text`)}
          </Text>
          {state === 'disabled' && (
            <Button mt="xs" variant="default" loading={enable.busy} onClick={() => enable.run()}>
              {t('onboarding.push.turnOn')}
            </Button>
          )}
          {state === 'enabled' && (
            <Button mt="xs" variant="default" onClick={() => allowDevice(false)}>
              {t('onboarding.push.turnOff')}
            </Button>
          )}
        </Stack>
      </Group>
    </Paper>
  );
}
