import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadButton } from '#renderer/domain/DownloadButton.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useFileName } from '#renderer/domain/use-file-name.ts';
import { paperListPath } from '#shared/attendees.ts';
import type { ExportParams } from '#shared/export.ts';

export function PaperListButton({ params }: { params: ExportParams }): ReactNode {
  const { t, i18n } = useTranslation();
  const { editionId } = useSite();
  const fileName = useFileName();
  const query = new URLSearchParams({ locale: i18n.language });
  for (const [name, value] of Object.entries(params))
    if (value !== undefined) query.set(name, value);
  return (
    <DownloadButton
      variant="default"
      path={`${paperListPath(editionId)}?${query}`}
      fileName={fileName(t('attendees.paper.title'), 'pdf')}
    >
      {t('attendees.paper.title')}
    </DownloadButton>
  );
}
