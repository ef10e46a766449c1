import { Button, Group, Paper, Stack, Text, ThemeIcon } from '@mantine/core';
import { useForceUpdate, useLocalStorage, useWindowEvent } from '@mantine/hooks';
import { Bell, BellOff, BellRing } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '#renderer/ui/use-action.ts';
import { STORAGE_KEYS } from './storage-keys.ts';

const ICONS = { unsupported: BellOff, blocked: BellOff, disabled: Bell, enabled: BellRing };

function stateOf(allowDevice: boolean): keyof typeof ICONS {
  if (!isSecureContext || !('Notification' in window)) return 'unsupported';
  if (Notification.permission === 'denied') return 'blocked';
  return Notification.permission === 'granted' && allowDevice ? 'enabled' : 'disabled';
}

/** Whether this device may show notifications: the browser's permission, and the user's own switch. */
export function PushPermission(): ReactNode {
  const { t } = useTranslation();
  const [allowDevice, setAllowDevice] = useLocalStorage({
    key: STORAGE_KEYS.allowDevice,
    defaultValue: true,
    getInitialValueInEffect: false,
  });
  // The permission may have been changed in the browser's settings meanwhile.
  useWindowEvent('focus', useForceUpdate());
  const enable = useAction(async () => {
    await Notification.requestPermission();
    setAllowDevice(true);
  });
  const state = stateOf(allowDevice);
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
            <Button mt="xs" variant="default" onClick={() => setAllowDevice(false)}>
              {t('onboarding.push.turnOff')}
            </Button>
          )}
        </Stack>
      </Group>
    </Paper>
  );
}
