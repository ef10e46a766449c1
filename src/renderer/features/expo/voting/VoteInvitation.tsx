import { Button } from '@mantine/core';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { StandBallotDocument } from './operations.generated.ts';

/** Nothing, unless the viewer can vote here or has done so. */
export function VoteInvitation({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  const ballot = useRead(StandBallotDocument, { standId }).data?.standBallot;
  if (!ballot || ballot.isOwn) return null;
  const { expoId, competition, rating, votedFor, votedHere, stars } = ballot;
  const canVote = (competition === 'open' && !votedFor) || (rating === 'open' && !stars);
  if (!canVote && !votedHere && !stars) return null;
  return (
    <Panel title={t('leads.vote.panel')}>
      <Button
        component={Link}
        to={`/expo/${expoId}/stand/${standId}/vote`}
        variant="default"
        leftSection={<Trophy size={16} />}
      >
        {t(canVote ? 'leads.vote.link' : 'leads.vote.see')}
      </Button>
    </Panel>
  );
}
