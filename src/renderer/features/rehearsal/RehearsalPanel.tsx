import { Skeleton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { RehearsalDocument, SetRehearsalDocument } from './operations.generated.ts';

export function RehearsalPanel(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const { data, error } = useRead(RehearsalDocument, {});
  const step = data?.deskSetup.rehearsing ? 'end' : 'start';
  const toggle = (): Promise<unknown> => write(SetRehearsalDocument, { running: step === 'start' });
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
