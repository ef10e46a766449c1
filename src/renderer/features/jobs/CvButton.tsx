import { Button } from '@mantine/core';
import { FileDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchFile } from '#renderer/domain/hub/files.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { foldedWords } from '#shared/fold.ts';
import { cvPath } from '#shared/placement.ts';

/** `name` is its owner's, for the name of the file. */
export function CvButton({
  accountId,
  name = '',
}: {
  accountId: number;
  name?: string;
}): ReactNode {
  const { t } = useTranslation();
  const { editionId } = useSite();
  const tokens = useTokens();
  const download = useAction(async () => {
    const file = await fetchFile(cvPath(editionId, accountId), tokens.access());
    saveFile(`${['cv', ...foldedWords(name)].join('-')}.pdf`, file);
  });
  return (
    <Button
      variant="default"
      leftSection={<FileDown size={16} />}
      loading={download.busy}
      onClick={() => download.run()}
    >
      {t('placement.applicants.download')}
    </Button>
  );
}
