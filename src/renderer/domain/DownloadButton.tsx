import { Button, type ButtonProps } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { fetchFile } from '#renderer/domain/hub/files.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';

interface Props extends ButtonProps {
  path: string;
  fileName: string;
}

export function DownloadButton({ path, fileName, ...button }: Props): ReactNode {
  const tokens = useTokens();
  const { run, busy } = useAction(async () =>
    saveFile(fileName, await fetchFile(path, tokens.access())),
  );
  return (
    <Button {...button} leftSection={<Download size={16} />} loading={busy} onClick={() => run()} />
  );
}
