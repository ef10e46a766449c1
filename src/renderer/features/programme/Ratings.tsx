import { Button, Group, Progress, Rating, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import type { Talk } from '#renderer/domain/programme.ts';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { useNow } from '#renderer/ui/use-now.ts';
import { FEWEST_VOTES_SHOWN, STARS } from '#shared/programme.ts';
import { MINUTE } from '#shared/time.ts';
import { VoteTalkDocument } from './operations.generated.ts';

export function Vote({ talk, given }: { talk: Talk; given: number | null }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [stars, setStars] = useState(0);
  const hasBegun = talk.startsAt <= useNow(MINUTE);
  const vote = useAction(() => write(VoteTalkDocument, { talkId: talk.id, stars }));
  const label = (count: number): string => t('programme.vote.stars', { count });

  if (given !== null)
    return (
      <Panel title={t('programme.vote.title')}>
        {t('programme.vote.given', { stars: label(given) })}
      </Panel>
    );
  return (
    <Panel
      title={t('programme.vote.title')}
      hint={t(hasBegun ? 'programme.vote.hint' : 'programme.vote.notYet')}
    >
      {hasBegun && (
        <Group justify="space-between">
          <Rating
            size="xl"
            color="yellow.7"
            getSymbolLabel={label}
            value={stars}
            onChange={setStars}
          />
          <Button disabled={stars === 0} loading={vote.busy} onClick={() => vote.run()}>
            {t('programme.vote.send')}
          </Button>
        </Group>
      )}
    </Panel>
  );
}

export function Ratings({ votes, spread }: { votes: number; spread: number[] | null }): ReactNode {
  const { t } = useTranslation();
  const sum = spread?.reduce((total, count, index) => total + count * (index + 1), 0) ?? 0;
  const hint = spread
    ? t('programme.ratings.average', { average: Math.round((10 * sum) / votes) / 10, votes })
    : t('programme.ratings.tooFew', { votes, fewest: FEWEST_VOTES_SHOWN });
  return (
    <Panel title={t('programme.ratings.title')} hint={hint}>
      <Stack gap={4}>
        {spread &&
          STARS.toReversed().map((stars) => {
            const [label, count = 0] = [
              t('programme.vote.stars', { count: stars }),
              spread[stars - 1],
            ];
            return (
              <Group key={stars} wrap="nowrap">
                <Text size="sm" w={64}>
                  {label}
                </Text>
                <Progress flex={1} aria-label={label} value={(100 * count) / votes} />
                <Text size="sm" w={40} ta="right">
                  {count}
                </Text>
              </Group>
            );
          })}
      </Stack>
    </Panel>
  );
}
