import { Button, Group, SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { CheckpointPlan } from '#renderer/domain/station-watch.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Fact } from '#renderer/ui/Fact.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { fromEnum } from '#shared/enum-words.ts';
import type { SavedCheckpoint } from './draft.ts';

interface Props {
  checkpoint: SavedCheckpoint;
  ticketTypes: CheckpointPlan['ticketTypes'];
  onEdit: () => void;
  onRemove: () => void;
}

export function CheckpointCard({ checkpoint, ticketTypes, onEdit, onRemove }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const time = useEventTime();
  const { name, kind, policy, ticketTypeIds, opensAt, closesAt, capacity } = checkpoint;
  const accepted = ticketTypes.filter(({ id }) => ticketTypeIds?.includes(id));

  function hours(): string {
    if (opensAt && closesAt) return `${time(opensAt)} – ${time(closesAt)}`;
    if (opensAt) return t('checkpoints.from', { time: time(opensAt) });
    return closesAt ? t('checkpoints.until', { time: time(closesAt) }) : t('checkpoints.always');
  }

  return (
    <Panel title={name} hint={t(`checkpoints.kind.${kind}`)}>
      <SimpleGrid component="dl" cols={2} m={0} verticalSpacing="xs">
        <Fact
          label={t(kind === 'pick-up' ? 'checkpoints.pickUpPolicy' : 'checkpoints.policyLabel')}
        >
          {t(`checkpoints.policy.${fromEnum(policy)}`)}
        </Fact>
        <Fact label={t('field.ticketTypeIds')}>
          {ticketTypeIds ? accepted.map((type) => type.name).join(', ') : t('checkpoints.all')}
        </Fact>
        <Fact label={t('checkpoints.hours')}>{hours()}</Fact>
        <Fact label={t(kind === 'pick-up' ? 'checkpoints.stock' : 'field.capacity')}>
          {capacity?.toLocaleString(i18n.language) ?? t('checkpoints.noLimit')}
        </Fact>
      </SimpleGrid>
      <Group gap="xs" mt="md">
        <Button variant="default" size="xs" onClick={onEdit}>
          {t('checkpoints.edit')}
        </Button>
        <Button variant="default" size="xs" onClick={onRemove}>
          {t('checkpoints.remove')}
        </Button>
      </Group>
    </Panel>
  );
}
