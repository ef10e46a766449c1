import { notifications } from '@mantine/notifications';
import type { TFunction } from 'i18next';
import type { DesktopApp } from '#renderer/domain/host.ts';
import { refusalOf } from '#renderer/ui/refusal-of.ts';
import { isOutsideLink } from '#shared/outside-links.ts';
import { explain } from '#shared/texts/index.ts';

const MIDDLE_BUTTON = 1;

/** The app's window opens no other and goes nowhere, so main hands such links to the system. */
export function openOutsideLinks(app: DesktopApp, t: TFunction): void {
  function follow(event: MouseEvent): void {
    const anchor = event.target instanceof Element ? event.target.closest('a') : null;
    if (!anchor || event.button > MIDDLE_BUTTON || !isOutsideLink(anchor.href)) return;
    event.preventDefault();
    app.call('app.openLink', anchor.href).catch((error: unknown) => {
      notifications.show({ color: 'red', message: explain(t, refusalOf(error)) });
    });
  }
  addEventListener('click', follow);
  addEventListener('auxclick', follow);
}
