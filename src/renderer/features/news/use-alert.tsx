import { Button, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router';
import { useHost } from '#renderer/domain/host.ts';
import { usePushDevice } from '#renderer/domain/push-device.ts';
import { filePath } from '#shared/files.ts';
import { toNotification, type PushMessage, type ShownNotification } from '#shared/push.ts';

const DESK = '/ticket/scan';

/** Its Web Push has the same tag, so the device shows one of the two. */
async function showInBrowser({ title, ...options }: ShownNotification): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  if (!registration) throw new Error('No service worker');
  await registration.showNotification(title, options);
}

/** Shows what arrives while the app is open: by the system where that is allowed, else in the page. */
export function useAlert(): (message: PushMessage) => void {
  const { t } = useTranslation();
  const { app } = useHost();
  const { pathname } = useLocation();
  const navigate = useNavigate();
  const state = usePushDevice();

  function showInPage({ title, body, tag, data }: ShownNotification): void {
    // Nothing may cover a verdict, and nobody needs telling of the page that they are reading.
    if (pathname === DESK || pathname === data.path) return;
    function open(): void {
      notifications.hide(tag);
      void navigate(data.path);
    }
    const message = (
      <Stack gap={6} align="flex-start">
        <Text size="sm" c="var(--mantine-color-text)" lineClamp={3}>
          {body}
        </Text>
        <Button size="compact-sm" variant="default" onClick={open}>
          {t('news.open')}
        </Button>
      </Stack>
    );
    notifications.show({ id: tag, title, message, withCloseButton: false });
  }

  async function showBySystem(shown: ShownNotification): Promise<void> {
    if (!app) return showInBrowser(shown);
    const { title, body, tag, data } = shown;
    const icon = shown.icon?.startsWith(filePath('')) ? shown.icon : undefined;
    if (!(await app.call('app.notify', { title, body, tag, icon }))) return;
    await (data.link ? app.call('app.openLink', data.link) : navigate(data.path));
  }

  return (message) => {
    const shown = toNotification(message, Date.now());
    if (state === 'enabled') showBySystem(shown).catch(() => showInPage(shown));
    else showInPage(shown);
  };
}
