import { Button, Container, Group, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { BackLink } from '#renderer/ui/BackLink.tsx';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { rowId } from '#shared/inputs.ts';
import { Done } from '#renderer/domain/stand-parts/Done.tsx';
import { Stars, StarsInput } from './leads/Stars.tsx';
import { BallotPart } from './voting/BallotPart.tsx';
import {
  RateStandDocument,
  StandBallotDocument,
  VoteForStandDocument,
} from './voting/operations.generated.ts';

const WIDTH = 560;

export default function VotePage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const standId = rowId.safeParse(Number(useParams().id_stand)).data ?? 0;
  const variables = { editionId: useSite().editionId, standId };
  const { data, error, reload } = useRead(StandBallotDocument, variables);
  const [chosen, setChosen] = useState(0);

  const rate = useAction(() => write(RateStandDocument, { ...variables, stars: chosen }));
  if (!data) return <Waiting part error={error} reload={reload} />;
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
              onConfirm={() => write(VoteForStandDocument, variables)}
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
