import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ErasureDialog } from '#renderer/domain/ErasureDialog.tsx';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { MINUTE } from '#shared/time.ts';
import { DeleteEditionDocument, DeleteSiteDocument } from './operations.generated.ts';

interface Props {
  what: 'edition' | 'site';
  id: number;
  name: string;
  onDeleted?: () => unknown;
}

export function DeleteButton({ what, id, name, onDeleted }: Props): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const [isAsking, { open, close }] = useDisclosure();

  async function remove(confirmation: { name: string; password: string }): Promise<void> {
    const [variables, patiently] = [{ id, ...confirmation }, { patience: 5 * MINUTE }];
    if (what === 'site') await write(DeleteSiteDocument, variables, patiently);
    else await write(DeleteEditionDocument, variables, patiently);
    notifications.show({ message: t('erasure.deleted', { name }) });
    await onDeleted?.();
  }

  return (
    <>
      <Button
        size="xs"
        variant="default"
        aria-label={t('erasure.deleteNamed', { name })}
        onClick={open}
      >
        {t('erasure.delete')}
      </Button>
      {isAsking && (
        <ErasureDialog
          title={t('erasure.question', { name })}
          verb={t('erasure.verb')}
          name={name}
          text={t(`erasure.what.${what}`)}
          warning={t('erasure.final')}
          onConfirm={remove}
          onClose={close}
        />
      )}
    </>
  );
}
