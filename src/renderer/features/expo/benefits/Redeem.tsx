import { Alert, Group, Stack, Text } from '@mantine/core';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CardScanner } from '#renderer/domain/card-scans/CardScanner.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { claimCodesIn, STAND_PACE } from '#shared/leads.ts';
import { Done } from '#renderer/domain/stand-parts/Done.tsx';
import { SearchField } from '#renderer/domain/stand-parts/SearchField.tsx';
import {
  BenefitClaimsDocument,
  RedeemClaimDocument,
  type RedeemClaimMutation,
  type StandClaimFragment,
} from './operations.generated.ts';

type Redemption = RedeemClaimMutation['redeemClaim'];

function Verdict({ isFirst, claim }: Redemption): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  const time = claim.redeemedAt && timeOf(claim.redeemedAt);
  return (
    <Alert color={isFirst ? 'teal' : 'red'} icon={isFirst ? <CircleCheck /> : <TriangleAlert />}>
      <Text fw={700}>{t(isFirst ? 'leads.redeem.done' : 'leads.redeem.again', { time })}</Text>
      <Text>{[claim.title, claim.name].filter(Boolean).join(' · ')}</Text>
    </Alert>
  );
}

function ClaimLine(props: { claim: StandClaimFragment; onRedeem: () => Promise<void> }): ReactNode {
  const { t } = useTranslation();
  const timeOf = useEventTime();
  const { title, redeemedAt } = props.claim;
  const name = props.claim.name || t('app.unnamed');
  return (
    <Group component="article" aria-label={name} justify="space-between" gap="xs">
      <div style={{ overflowWrap: 'anywhere' }}>
        <Text fw={650}>{name}</Text>
        <Text size="sm" c="dimmed">
          {title}
        </Text>
      </div>
      {redeemedAt ? (
        <Done text={t('leads.benefits.collected', { time: timeOf(redeemedAt) })} />
      ) : (
        <ConfirmButton
          label={t('leads.redeem.button')}
          question={t('leads.redeem.question', { title, name })}
          text={t('leads.redeem.text')}
          onConfirm={props.onRedeem}
        />
      )}
    </Group>
  );
}

export function Redeem({ standId }: { standId: number }): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const stand = { editionId: useSite().editionId, standId };
  const [query, setQuery] = useState('');
  const [last, setLast] = useState<Redemption | null>(null);
  async function redeem(which: { id: number } | { readings: string[] }): Promise<void> {
    setLast(null);
    setLast((await write(RedeemClaimDocument, { ...stand, ...which })).redeemClaim);
  }
  const scan = useAction((readings: string[]) => redeem({ readings }), 'in-place');
  return (
    <Panel title={t('leads.redeem.title')} hint={t('leads.redeem.hint')}>
      <Stack gap="sm">
        <CardScanner verb={t('leads.redeem.button')} codesIn={claimCodesIn} onScan={scan.run} />
        {last ? <Verdict {...last} /> : <ErrorAlert error={scan.error} />}
        <Group mt="sm">
          <SearchField label={t('leads.redeem.search')} onSearch={setQuery} />
        </Group>
        <PagedList
          query={BenefitClaimsDocument}
          poll={STAND_PACE}
          variables={{ ...stand, query }}
          empty={<Text c="dimmed">{t(query ? 'leads.noMatch' : 'leads.redeem.empty')}</Text>}
        >
          {(claims) =>
            claims.map((claim) => (
              <ClaimLine key={claim.id} claim={claim} onRedeem={() => redeem({ id: claim.id })} />
            ))
          }
        </PagedList>
      </Stack>
    </Panel>
  );
}
