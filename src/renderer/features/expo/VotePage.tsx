import { useApolloClient, useQuery } from '@apollo/client/react';
import { Button, Container, Group, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { mutate } from '#renderer/domain/api.ts';
import { Pending } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAction } from '#renderer/ui/use-action.ts';
import { RateStandDocument, StandBallotDocument } from '#shared/generated/graphql.ts';
import { VoteForStandDocument } from '#shared/generated/graphql.ts';
import { rowId } from '#shared/inputs.ts';
import { Done } from '#renderer/domain/stand-parts/Done.tsx';
import { refresh } from '#renderer/domain/stand-parts/refresh.ts';
import { Stars, StarsInput } from './leads/Stars.tsx';
import { BallotPart } from './voting/BallotPart.tsx';

const WIDTH = 560;

export default function VotePage(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const standId = rowId.safeParse(Number(useParams().id_stand)).data ?? 0;
  const variables = { editionId: useSite().editionId, standId };
  const { data, error, refetch } = useQuery(StandBallotDocument, {
    variables,
    fetchPolicy: 'cache-and-network',
  });
  const [chosen, setChosen] = useState(0);
  const reload = (): Promise<void> => refresh(client, 'StandBallot');
  const rate = useAction(() =>
    mutate(client, RateStandDocument, { ...variables, stars: chosen }).finally(reload),
  );
  if (!data) return <Pending error={error} retry={refetch} />;
  const {
    expoId,
    standName: stand,
    isOwn,
    competition,
    rating,
    votedFor,
    stars,
  } = data.standBallot;
  return (
    <Container size={WIDTH} p={0}>
      <BackLink to={`/expo/${expoId}/stand/${standId}`} label={t('leads.vote.back')} />
      <Page title={t('leads.vote.title', { stand })} text={t('leads.vote.text')} width={WIDTH}>
        <Stack>
          <BallotPart
            kind="competition"
            state={competition}
            isOwn={isOwn}
            cast={votedFor && <Done text={t('leads.vote.voted', { stand: votedFor })} />}
          >
            <ConfirmButton
              variant="filled"
              label={t('leads.vote.give')}
              question={t('leads.vote.question', { stand })}
              text={t('leads.vote.final')}
              onConfirm={() => mutate(client, VoteForStandDocument, variables).finally(reload)}
            />
          </BallotPart>
          <BallotPart
            kind="rating"
            state={rating}
            isOwn={isOwn}
            cast={
              stars && (
                <Group justify="space-between">
                  <Done text={t('leads.vote.rated')} />
                  <Stars count={stars} />
                </Group>
              )
            }
          >
            <Group justify="space-between">
              <StarsInput value={chosen} onChange={setChosen} />
              <Button disabled={chosen === 0} loading={rate.busy} onClick={() => rate.run()}>
                {t('leads.vote.rate')}
              </Button>
            </Group>
          </BallotPart>
        </Stack>
      </Page>
    </Container>
  );
}
