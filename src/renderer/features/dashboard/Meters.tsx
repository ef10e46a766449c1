import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { DashboardQuery } from './operations.generated.ts';

type Dashboard = DashboardQuery['dashboard'];

const NEARLY_FULL = 0.8;

export function TicketTypes({ types }: { types: Dashboard['byType'] }): ReactNode {
  const { t } = useTranslation();
  const hint = t(types.length > 0 ? 'dashboard.types.hint' : 'dashboard.types.none');
  return (
    <Panel title={t('dashboard.types.title')} hint={hint}>
      <Stack gap="sm">
        {types.map(({ ticketType, checkedIn, expected }) => (
          <Meter
            key={ticketType}
            name={ticketType ?? t('dashboard.types.untyped')}
            part={checkedIn}
            whole={expected}
          />
        ))}
      </Stack>
    </Panel>
  );
}

export function Rooms({ rooms }: { rooms: Dashboard['rooms'] }): ReactNode {
  const { t } = useTranslation();
  function crowding(inside: number, capacity: number | null): Pick<MeterProps, 'note' | 'color'> {
    if (capacity === null || inside < capacity * NEARLY_FULL) return {};
    return inside < capacity
      ? { note: t('dashboard.rooms.nearlyFull'), color: 'orange.7' }
      : { note: t('dashboard.rooms.full'), color: 'red.8' };
  }
  const hint = t(rooms.length > 0 ? 'dashboard.rooms.hint' : 'dashboard.rooms.none');
  return (
    <Panel title={t('dashboard.rooms.title')} hint={hint}>
      <Stack gap="sm">
        {rooms.map(({ checkpointId, name, inside, capacity }) => (
          <Meter
            key={checkpointId}
            name={name}
            part={inside}
            whole={capacity}
            {...crowding(inside, capacity)}
          />
        ))}
      </Stack>
    </Panel>
  );
}

interface MeterProps {
  name: string;
  part: number;
  whole: number | null;
  note?: string;
  color?: string;
}

function Meter({ name, part, whole, note, color }: MeterProps): ReactNode {
  const { t, i18n } = useTranslation();
  return (
    <div>
      <Group justify="space-between" gap="xs" wrap="nowrap" mb={4}>
        <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Text>
        <Text size="sm" fw={600} flex="none">
          {note && `${note} · `}
          {whole === null ? part.toLocaleString(i18n.language) : t('dashboard.of', { part, whole })}
        </Text>
      </Group>
      {whole !== null && (
        <Progress
          aria-label={name}
          color={color}
          value={Math.min(100, Math.round((100 * part) / (whole || 1)))}
        />
      )}
    </div>
  );
}
