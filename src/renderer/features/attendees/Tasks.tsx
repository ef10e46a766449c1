import { Button, Group, List, Progress, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { RetryBulkTaskDocument, StopBulkTaskDocument } from './operations.generated.ts';
import type { Overview } from './use-attendees.ts';

type Task = Overview['tasks'][number];

const FIGURES = ['done', 'skipped', 'failed', 'waiting'] as const;

const isOpen = ({ waiting, failed }: Task): boolean => waiting + failed > 0;

/** The latest bulk action, and any that is unfinished. Earlier ones are a click away. */
export function Tasks({ tasks }: { tasks: Task[] }): ReactNode {
  const { t } = useTranslation();
  const [showsAll, { open }] = useDisclosure();
  if (tasks.length === 0) return null;
  const shown = tasks.filter((task, place) => showsAll || place === 0 || isOpen(task));
  return (
    <Panel title={t('attendees.task.title')}>
      <Stack gap="sm">
        {shown.map((task) => (
          <TaskRow key={task.id} task={task} />
        ))}
        {shown.length < tasks.length && (
          <Button variant="subtle" size="compact-sm" me="auto" onClick={open}>
            {t('attendees.task.earlier')}
          </Button>
        )}
      </Stack>
    </Panel>
  );
}

function TaskRow({ task }: { task: Task }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const { total, waiting, failed, failures, stalled } = task;
  const variables = { editionId: useSite().editionId, taskId: task.id };
  const retry = useAction(() => write(RetryBulkTaskDocument, variables));
  const label = t(`attendees.action.${task.action}.label`, { count: total });
  const facts = [
    timeOf(task.createdAt),
    ...FIGURES.map(
      (figure) => task[figure] > 0 && t(`attendees.task.${figure}`, { number: task[figure] }),
    ),
    task.stopped && t('attendees.task.stopped'),
    stalled && t('attendees.task.stalled'),
  ];
  return (
    <Stack gap={6}>
      <Group gap="xs">
        <Text size="sm" flex="1 1 320px">
          <b>{label}</b> {facts.filter(Boolean).join(' · ')}
        </Text>
        {(failed > 0 || stalled) && (
          <Button size="xs" variant="default" loading={retry.busy} onClick={() => retry.run()}>
            {t('app.retry')}
          </Button>
        )}
        {isOpen(task) && (
          <ConfirmButton
            size="xs"
            label={t('attendees.task.stop')}
            question={t('attendees.task.stopQuestion')}
            text={t('attendees.task.stopText')}
            onConfirm={() => write(StopBulkTaskDocument, variables)}
          />
        )}
      </Group>
      {waiting > 0 && <Progress aria-label={label} value={(100 * (total - waiting)) / total} />}
      {failed > 0 && (
        <List size="xs" c="var(--mantine-color-error)" style={{ overflowWrap: 'anywhere' }}>
          {failures.map(({ to, error, givenUp }, place) => (
            <List.Item key={place}>
              {t(givenUp ? 'attendees.task.failure' : 'attendees.task.passingFailure', {
                to,
                error,
              })}
            </List.Item>
          ))}
          {failed > failures.length && (
            <List.Item>{t('app.andMore', { count: failed - failures.length })}</List.Item>
          )}
        </List>
      )}
    </Stack>
  );
}
