import { Badge, Button, Group, Stack, Text } from '@mantine/core';
import { Gift, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { BenefitDialog } from './BenefitDialog.tsx';
import { DeleteBenefitDocument, type OfferedBenefitFragment } from './operations.generated.ts';

interface Props {
  standId: number;
  canManage: boolean;
  benefits: OfferedBenefitFragment[];
}

export function Stock({ standId, canManage, benefits }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [edited, setEdited] = useState<{ benefit?: OfferedBenefitFragment } | null>(null);
  async function remove(id: number): Promise<void> {
    await write(DeleteBenefitDocument, { standId, id });
  }
  return (
    <Panel title={t('leads.stock.title')}>
      <Stack gap="sm">
        {benefits.length === 0 && <Empty icon={Gift} text={t('leads.stock.empty')} />}
        {benefits.map((benefit) => {
          const { id, title, stock, left, redeemed, isOpen } = benefit;
          return (
            <Group key={id} component="article" aria-label={title} justify="space-between" gap="xs">
              <div style={{ overflowWrap: 'anywhere' }}>
                <Group gap="xs">
                  <Text fw={650}>{title}</Text>
                  {!isOpen && <Badge variant="default">{t('leads.stock.paused')}</Badge>}
                </Group>
                <Text size="sm" c="dimmed">
                  {t('leads.stock.figures', { stock, claimed: stock - left, redeemed })}
                </Text>
              </div>
              {canManage && (
                <Group gap="xs">
                  {left === stock && (
                    <ConfirmButton
                      size="xs"
                      destructive
                      label={t('leads.delete')}
                      question={t('leads.stock.deleteQuestion', { title })}
                      text={t('leads.stock.deleteText')}
                      onConfirm={() => remove(id)}
                    />
                  )}
                  <Button size="xs" variant="default" onClick={() => setEdited({ benefit })}>
                    {t('leads.edit')}
                  </Button>
                </Group>
              )}
            </Group>
          );
        })}
        {canManage && (
          <Group>
            <Button variant="light" leftSection={<Plus size={16} />} onClick={() => setEdited({})}>
              {t('leads.stock.add')}
            </Button>
          </Group>
        )}
      </Stack>
      {edited && <BenefitDialog standId={standId} {...edited} onClose={() => setEdited(null)} />}
    </Panel>
  );
}
