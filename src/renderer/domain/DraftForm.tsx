import { Alert, Button, Fieldset, Group, Paper, Stack, Tabs, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router';
import { ActionDialog } from '#renderer/ui/ActionDialog.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { Draft } from '#renderer/ui/use-draft.ts';
import classes from './DraftForm.module.css';
import { useHost } from './host.ts';
import { useIsSignedIn } from './tokens.ts';

/** The state of a navigation that need not ask about unsaved changes. */
export const SETTLED = 'settled';

export function LeaveGuard({ isChanged }: { isChanged: boolean }): ReactNode {
  const { t } = useTranslation();
  const { app } = useHost();
  const isSignedIn = useIsSignedIn();
  const blocker = useBlocker(
    ({ nextLocation }) => isChanged && isSignedIn && nextLocation.state !== SETTLED,
  );
  // Electron would keep its window open without a word.
  useWindowEvent('beforeunload', (event) => isChanged && !app && event.preventDefault());
  if (blocker.state !== 'blocked') return null;
  return (
    <ActionDialog
      destructive
      title={t('office.leave.question')}
      verb={t('office.leave.yes')}
      action={{ busy: false, error: undefined }}
      onSubmit={() => blocker.proceed()}
      onClose={() => blocker.reset()}
    >
      <Text>{t('office.leave.text')}</Text>
    </ActionDialog>
  );
}

interface Props {
  draft: Pick<Draft<object>, 'isChanged' | 'errors' | 'validate' | 'reset'>;
  /** It also fetches the saved values again. */
  onSave: () => Promise<unknown>;
  tabs: { label: string; content: ReactNode }[];
  readOnly?: boolean;
  /** Shown under every tab. */
  children?: ReactNode;
}

/** Settings in tabs, saved all together. It asks before they are left unsaved. */
export function DraftForm({ draft, onSave, tabs, readOnly, children }: Props): ReactNode {
  const { t } = useTranslation();
  const [tab, setTab] = useState<string | null>('0');
  const form = useRef<HTMLFormElement>(null);
  const save = useAction(async () => {
    await onSave();
    draft.reset();
    notifications.show({ color: 'teal', message: t('office.saved'), position: 'top-center' });
  }, 'in-place');
  const [firstError] = Object.values(draft.errors).toReversed();

  function revealError(): void {
    const input = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    setTab((now) => input?.closest<HTMLElement>('[data-tab]')?.dataset.tab ?? now);
    requestAnimationFrame(() => input?.focus());
  }

  return (
    <form
      ref={form}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (draft.validate()) save.run();
        else requestAnimationFrame(revealError);
      }}
    >
      <Tabs value={tab} onChange={setTab} keepMountedMode="display-none">
        <Tabs.List mb="md">
          {tabs.map(({ label }, at) => (
            <Tabs.Tab key={at} value={String(at)}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Fieldset variant="unstyled" disabled={readOnly === true || save.busy} miw={0}>
          <Stack>
            {tabs.map(({ content }, at) => (
              <Tabs.Panel key={at} value={String(at)} data-tab={at}>
                {content}
              </Tabs.Panel>
            ))}
            {children}
          </Stack>
        </Fieldset>
      </Tabs>
      {draft.isChanged && (
        <Paper withBorder shadow="lg" p="sm" className={classes.bar}>
          <Stack gap="xs">
            {firstError ? (
              <Alert color="red">{firstError}</Alert>
            ) : (
              <ErrorAlert error={save.error} />
            )}
            <Group gap="xs" wrap="nowrap">
              <Text size="sm" flex={1}>
                {t('office.unsaved')}
              </Text>
              <Button variant="default" disabled={save.busy} onClick={draft.reset}>
                {t('office.discard')}
              </Button>
              <Button type="submit" loading={save.busy}>
                {t('app.save')}
              </Button>
            </Group>
          </Stack>
        </Paper>
      )}
      <LeaveGuard isChanged={draft.isChanged} />
    </form>
  );
}
