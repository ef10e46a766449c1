import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { EditionList, WithEvents } from '#renderer/domain/Editions.tsx';
import { Chooser } from './Chooser.tsx';

export default function ChangeEditionPage(): ReactNode {
  const { t } = useTranslation();
  const containerId = Number(useParams().id_event_container);
  return (
    <Chooser of="changeEdition">
      <WithEvents>
        {({ EventContainers }) => {
          const editions = EventContainers.find(({ Id }) => Id === containerId)?.Editions ?? [];
          if (editions.length === 0) return <Alert>{t('site.changeEdition.none')}</Alert>;
          const latestFirst = editions.toSorted((a, b) =>
            (b.StartDate ?? '').localeCompare(a.StartDate ?? ''),
          );
          return <EditionList editions={latestFirst} />;
        }}
      </WithEvents>
    </Chooser>
  );
}
