import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import type { VotingKind, VotingState } from '#shared/leads.ts';

interface Props {
  kind: VotingKind;
  /** None while its submodule is off. */
  state: VotingState | null | undefined;
  isOwn: boolean;
  /** The vote that the viewer has cast, if any. */
  cast: ReactNode;
  /** The way to vote. */
  children: ReactNode;
}

export function BallotPart({ kind, state, isOwn, cast, children }: Props): ReactNode {
  const { t } = useTranslation();
  if (!state) return null;
  const obstacle =
    (isOwn && t('leads.vote.own')) || (state !== 'open' && t(`error.expo_voting_${state}`));
  return (
    <Panel title={t(`leads.vote.kind.${kind}`)} hint={t(`leads.vote.rule.${kind}`)}>
      {cast || (obstacle ? <Text fw={600}>{obstacle}</Text> : children)}
    </Panel>
  );
}
