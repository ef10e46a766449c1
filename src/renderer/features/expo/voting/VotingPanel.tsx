import { Progress, SegmentedControl, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { MOST_STARS, VOTING_STATES, type VotingState } from '#shared/leads.ts';
import { SetExpoVotingDocument, type ExpoVotingsQuery } from './operations.generated.ts';

type Voting = ExpoVotingsQuery['expoVotings'][number];

function Ranking({ kind, ranking }: Voting): ReactNode {
  const { t, i18n } = useTranslation();
  const best = kind === 'rating' ? MOST_STARS : (ranking[0]?.votes ?? 1);
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
  if (ranking.length === 0) return <Text c="dimmed">{t('leads.admin.noVotes')}</Text>;
  return (
    <Table>
      <Table.Thead>
        <Table.Tr>
          <Table.Th w={56}>{t('leads.admin.place')}</Table.Th>
          <Table.Th>{t('leads.admin.stand')}</Table.Th>
          {kind === 'rating' && (
            <Table.Th w={72} ta="right">
              {t('leads.admin.average')}
            </Table.Th>
          )}
          <Table.Th w={56} ta="right">
            {t('leads.admin.votes')}
          </Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {ranking.map(({ place, standName, votes, average }, row) => (
          <Table.Tr key={row}>
            <Table.Td fw={700}>{place}</Table.Td>
            <Table.Td style={{ overflowWrap: 'anywhere' }}>
              {standName}
              <Progress aria-hidden size="sm" mt={4} value={(100 * (average ?? votes)) / best} />
            </Table.Td>
            {average && (
              <Table.Td ta="right">{average.toLocaleString(i18n.language, digits)}</Table.Td>
            )}
            <Table.Td ta="right">{votes.toLocaleString(i18n.language)}</Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}

export function VotingPanel({ voting }: { voting: Voting }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { expoId, expoName, kind } = voting;
  const title = `${expoName} · ${t(`leads.vote.kind.${kind}`)}`;
  const set = useAction((state: VotingState) =>
    write(SetExpoVotingDocument, { expoId, kind, state }),
  );
  return (
    <Panel title={title} hint={t(`leads.vote.rule.${kind}`)}>
      <SegmentedControl<VotingState>
        fullWidth
        mb="sm"
        aria-label={title}
        data={VOTING_STATES.map((value) => ({ value, label: t(`leads.admin.state.${value}`) }))}
        value={voting.state}
        onChange={set.run}
      />
      <Ranking {...voting} />
    </Panel>
  );
}
