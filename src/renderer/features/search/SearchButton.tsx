import { ActionIcon } from '@mantine/core';
import { useDisclosure, useHotkeys } from '@mantine/hooks';
import { Search } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { lazyPart } from '#renderer/domain/translator.ts';

const SearchDialog = lazyPart(() => import('./SearchDialog.tsx'));

export function SearchButton(): ReactNode {
  const { t } = useTranslation();
  const [opened, { open, close }] = useDisclosure();
  useHotkeys([['mod+K', open]], []);
  return (
    <>
      <ActionIcon
        variant="subtle"
        color="gray"
        size="lg"
        aria-label={t('search.open')}
        title={t('search.shortcut')}
        onClick={open}
      >
        <Search size={22} />
      </ActionIcon>
      <Suspense>{opened && <SearchDialog onClose={close} />}</Suspense>
    </>
  );
}
