import { Button, Menu } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { ChevronDown, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { saveFile } from '#renderer/ui/save-file.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { DEFAULT_EXPORT_FORMAT, EXPORT_DEBOUNCE_MS } from '#shared/export.ts';
import { exportPath, separatorIn } from '#shared/export.ts';
import type { ExportFormat, ExportParams, ExportTableName } from '#shared/export.ts';
import { fetchFile } from './hub/files.ts';
import { useSite } from './site.ts';
import { useTokens } from './tokens.ts';
import { useFileName } from './use-file-name.ts';

const OFFERED = [DEFAULT_EXPORT_FORMAT, 'xlsx', 'csv', 'html'] as const;

interface Props {
  table: ExportTableName;
  label: string;
  /** Handed to the table's loader. Those that are undefined are left out. */
  params?: ExportParams;
}

/** Downloads one of the hub's tables. Clicks in quick succession give one file. */
export function ExportMenu({ table, label, params }: Props): ReactNode {
  const { t, i18n } = useTranslation();
  const fileName = useFileName();
  const { editionId } = useSite();
  const tokens = useTokens();
  const download = useAction(async (format: ExportFormat) => {
    const query = new URLSearchParams();
    for (const [name, value] of Object.entries({ ...params, format, locale: i18n.language }))
      if (value !== undefined) query.set(name, value);
    if (format === 'csv') query.set('separator', separatorIn(navigator.language));
    const path = `${exportPath(editionId, table)}?${query}`;
    saveFile(fileName(t(`tables.${table}`), format), await fetchFile(path, tokens.access()));
  });
  const choose = useDebouncedCallback(download.run, {
    delay: EXPORT_DEBOUNCE_MS,
    flushOnUnmount: true,
  });
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant="default"
          loading={download.busy}
          leftSection={<Download size={16} />}
          rightSection={<ChevronDown size={16} />}
        >
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {OFFERED.map((format) => (
          <Menu.Item key={format} onClick={() => choose(format)}>
            {t(`dashboard.format.${format}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
