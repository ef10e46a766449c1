import { Alert, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { Banknote, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { formatDay } from '#renderer/domain/fields/wording.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { Fact } from '#renderer/ui/Fact.tsx';
import { Notice } from '#renderer/ui/Notice.tsx';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { formatMoney, PAYMENT_METHODS } from '#shared/money.ts';
import { SECOND } from '#shared/time.ts';
import {
  CashUpDocument,
  type CashEntryFieldsFragment,
  type CashUpQuery,
} from './operations.generated.ts';

type Till = CashUpQuery['cashUp']['tills'][number];

export default function CashUpPage(): ReactNode {
  const { t, i18n } = useTranslation();
  const time = useEventTime();
  const { data, ...read } = useRead(CashUpDocument, {}, { poll: 10 * SECOND });
  if (!data) return <Waiting {...read} />;
  const { currency, tills, doubles } = data.cashUp;
  const money = (cents: number): string => formatMoney(cents, currency, i18n.language);

  function totals(of: Till[]): ReactNode {
    const all = of.flatMap((till) => till.totals);
    const sum = (some: typeof all): number => some.reduce((total, { amount }) => total + amount, 0);
    return (
      <Group component="dl" m={0} gap="xl">
        {PAYMENT_METHODS.map((method) => {
          const amount = sum(all.filter((one) => one.method === method));
          return (
            (amount !== 0 || method === 'cash') && (
              <Fact key={method} label={t(`money.method.${method}`)}>
                {money(amount)}
              </Fact>
            )
          );
        })}
        <Fact label={t('money.total')}>
          <b>{money(sum(all))}</b>
        </Fact>
      </Group>
    );
  }
  const line = ({
    number,
    at,
    name,
    amount,
    corrects,
    reason,
  }: CashEntryFieldsFragment): ReactNode => (
    <Text key={number} size="sm" mt={4} style={{ overflowWrap: 'anywhere' }}>
      <b>{money(amount)}</b>
      {' · '}
      {[number, time(at), name, corrects && t('money.corrects', { number: corrects }), reason]
        .filter(Boolean)
        .join(' · ')}
    </Text>
  );

  return (
    <Page title={t('app.menu.cashUp')} text={t('money.text')} width={1000}>
      {tills.length === 0 ? (
        <Notice icon={Banknote} title={t('money.none')} text={t('money.noneText')} />
      ) : (
        <Stack>
          <Group>
            <ExportMenu table="payments" label={t('money.export')} />
          </Group>
          {doubles.length > 0 && (
            <Alert color="orange" icon={<TriangleAlert />} title={t('money.doubles')}>
              {doubles.map(line)}
            </Alert>
          )}
          {[...Map.groupBy(tills, ({ day }) => day)].toReversed().map(([day, ofDay]) => (
            <Stack key={day} component="section" gap="sm">
              <Title order={2} size="h4">
                {formatDay(day, i18n.language)}
              </Title>
              {totals(ofDay)}
              <SimpleGrid cols={{ base: 1, md: 2 }}>
                {ofDay.map((till, at) => (
                  <Panel
                    key={at}
                    title={[till.operator, till.station ?? t('money.browser')]
                      .filter(Boolean)
                      .join(' · ')}
                    hint={t('money.receipts', { count: till.receipts })}
                  >
                    {totals([till])}
                    {till.corrections.map(line)}
                  </Panel>
                ))}
              </SimpleGrid>
            </Stack>
          ))}
        </Stack>
      )}
    </Page>
  );
}
