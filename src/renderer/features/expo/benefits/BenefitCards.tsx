import { Anchor, Button, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { QrCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Done } from '#renderer/domain/stand-parts/Done.tsx';
import { ClaimCode } from './ClaimCode.tsx';
import {
  ClaimBenefitDocument,
  ReleaseBenefitDocument,
  type OfferedBenefitFragment,
} from './operations.generated.ts';

function Actions({ benefit }: { benefit: OfferedBenefitFragment }): ReactNode {
  const { id, title, standName, stock, left, code, redeemedAt, isOwn } = benefit;
  const { t } = useTranslation();
  const write = useWrite();
  const timeOf = useEventTime();
  const named = { editionId: useSite().editionId, id };
  const [showsCode, { open, close }] = useDisclosure();

  const claim = useAction(() => write(ClaimBenefitDocument, named));

  if (redeemedAt)
    return <Done text={t('leads.benefits.collected', { time: timeOf(redeemedAt) })} />;
  if (code) {
    return (
      <Group gap="xs">
        <Button leftSection={<QrCode size={16} />} onClick={open}>
          {t('leads.benefits.show')}
        </Button>
        <ConfirmButton
          label={t('leads.benefits.release')}
          question={t('leads.benefits.releaseQuestion', { title })}
          text={t('leads.benefits.releaseText')}
          onConfirm={() => write(ReleaseBenefitDocument, named)}
        />
        {showsCode && <ClaimCode title={title} stand={standName} code={code} onClose={close} />}
      </Group>
    );
  }
  return (
    <Group justify="space-between">
      <Text size="sm" fw={600}>
        {left > 0 ? t('leads.benefits.left', { left, stock }) : t('leads.benefits.ranOut')}
      </Text>
      {left > 0 && !isOwn && (
        <Button variant="light" loading={claim.busy} onClick={() => claim.run()}>
          {t('leads.benefits.claim')}
        </Button>
      )}
    </Group>
  );
}

interface Props {
  benefits: OfferedBenefitFragment[];
  /** They are on their own stand's page. */
  atStand?: boolean;
}

export function BenefitCards({ benefits, atStand }: Props): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: atStand ? 1 : 2 }} spacing="sm">
      {benefits.map((benefit) => (
        <Paper key={benefit.id} component="article" aria-label={benefit.title} withBorder p="md">
          <Stack h="100%" justify="space-between" gap="sm">
            <div style={{ overflowWrap: 'anywhere' }}>
              <Text fw={700}>{benefit.title}</Text>
              {!atStand && (
                <Anchor component={Link} to={`/stand/${benefit.standId}`} size="sm">
                  {benefit.standName}
                </Anchor>
              )}
              <Text size="sm" c="dimmed" style={{ whiteSpace: 'pre-line' }}>
                {benefit.description}
              </Text>
            </div>
            <Actions benefit={benefit} />
          </Stack>
        </Paper>
      ))}
    </SimpleGrid>
  );
}
