import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadButton } from '#renderer/domain/DownloadButton.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { useFileName } from '#renderer/domain/use-file-name.ts';
import { REPORT_FORMATS, reportPath } from '#shared/export.ts';

export function ReportButtons(): ReactNode {
  const { t, i18n } = useTranslation();
  const { editionId } = useSite();
  const fileName = useFileName();
  return REPORT_FORMATS.map((format) => (
    <DownloadButton
      key={format}
      variant="default"
      path={`${reportPath(editionId)}?format=${format}&locale=${i18n.language}`}
      fileName={fileName(t('report.title'), format)}
    >
      {t(`report.${format}`)}
    </DownloadButton>
  ));
}
