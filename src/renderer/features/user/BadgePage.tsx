import { Badge, Box, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { qrOf } from '#renderer/domain/qr-picture.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Fact } from '#renderer/ui/Fact.tsx';
import { TicketsPage, type OwnTicket } from './TicketsPage.tsx';
import classes from './User.module.css';

const COLOURS = { active: '#0f766e', used: '#374151', pending: '#92400e', cancelled: '#b91c1c' };

function stateOf({ status, usedAt }: OwnTicket): keyof typeof COLOURS {
  if (status === 'cancelled') return status;
  if (usedAt) return 'used';
  return status === 'valid' ? 'active' : 'pending';
}

function TicketCard({ ticket }: { ticket: OwnTicket }): ReactNode {
  const { t } = useTranslation();
  const { editionName } = useSite();
  const timeOf = useEventTime();
  const { code, name, company, ticketType, usedAt, details } = ticket;
  const state = stateOf(ticket);
  const picture = useMemo(() => qrOf(code), [code]);
  return (
    <Paper component="section" withBorder radius="lg" shadow="sm" className={classes.card}>
      <Box p="lg" className={classes.stub}>
        <Group justify="space-between" wrap="nowrap" align="flex-start">
          <Text size="sm" fw={600}>
            {editionName}
          </Text>
          <Badge variant="white" c={COLOURS[state]} flex="none">
            {t(`profile.ticket.${state}.label`)}
          </Badge>
        </Group>
        <Title order={2} size="h3" mt="xs">
          {name || t('profile.ticket.nameless')}
        </Title>
        <Text size="sm">{[ticketType, company].filter(Boolean).join(' · ')}</Text>
      </Box>
      <Stack align="center" gap="xs" p="md">
        {picture && state !== 'cancelled' && (
          <img className={classes.code} src={picture} alt={t('profile.ticket.qr')} />
        )}
        <Text size="sm" c="dimmed" ta="center">
          {t(`profile.ticket.${state}.text`, { time: usedAt && timeOf(usedAt) })}
        </Text>
      </Stack>
      <SimpleGrid component="dl" cols={2} m={0} p="lg" className={classes.details}>
        <Box style={{ gridColumn: '1 / -1' }}>
          <Text component="dt" size="xs" c="dimmed">
            {t('profile.ticket.code')}
          </Text>
          <Text component="dd" size="sm" ff="monospace">
            {code}
          </Text>
        </Box>
        {(['validFrom', 'validUntil'] as const).map((bound) => {
          const at = ticket[bound];
          return (
            at && (
              <Fact key={bound} label={t(`field.${bound}`)}>
                {timeOf(at)}
              </Fact>
            )
          );
        })}
        {details.map(({ kind, value }) => (
          <Fact key={kind} label={t(`profile.details.${kind}`)}>
            {value}
          </Fact>
        ))}
      </SimpleGrid>
    </Paper>
  );
}

export default function BadgePage(): ReactNode {
  return <TicketsPage section="badge">{(ticket) => <TicketCard ticket={ticket} />}</TicketsPage>;
}
