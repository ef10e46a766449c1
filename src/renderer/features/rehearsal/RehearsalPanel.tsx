import { useApolloClient, useQuery } from '@apollo/client/react';
import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { mutate } from '#renderer/domain/api.ts';
import { useSite } from '#renderer/domain/site.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { RehearsalDocument, SetRehearsalDocument } from '#shared/generated/graphql.ts';

export function RehearsalPanel(): ReactNode {
  const { t } = useTranslation();
  const client = useApolloClient();
  const { editionId } = useSite();
  const { data, error, refetch } = useQuery(RehearsalDocument, {
    variables: { editionId },
    fetchPolicy: 'no-cache',
  });
  const step = data?.deskSetup.rehearsing ? 'end' : 'start';
  async function toggle(): Promise<void> {
    await mutate(client, SetRehearsalDocument, { editionId, running: step === 'start' });
    await refetch();
  }
  return (
    <Panel title={t('desk.rehearsal.panel')} hint={t(`desk.rehearsal.${step}.hint`)}>
      <ErrorAlert error={error} />
      {!data && !error && <Skeleton h={36} />}
      {data && (
        <ConfirmButton
          key={step}
          label={t(`desk.rehearsal.${step}.label`)}
          question={t(`desk.rehearsal.${step}.question`)}
          text={t(`desk.rehearsal.${step}.text`)}
          onConfirm={toggle}
        />
      )}
    </Panel>
  );
}
