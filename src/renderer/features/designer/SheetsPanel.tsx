import {
  Alert,
  Button,
  Checkbox,
  Group,
  NativeSelect,
  SimpleGrid,
  Stack,
  Text,
} from '@mantine/core';
import { CircleCheck, Download, FileText, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { PrintRange } from '#shared/badge/order.ts';
import { PAPERS, type Paper } from '#shared/badge/sheets.ts';
import { typeOptions, type Designs } from './designs.ts';
import { JobProgress } from './JobProgress.tsx';
import {
  BadgeSheetsDocument,
  CancelBadgeSheetsDocument,
  CountBadgeSheetsAsPrintedDocument,
  StartBadgeSheetsDocument,
} from './operations.generated.ts';
import { downloadSheets } from './transfer.ts';

const POLL_MS = 400;

export function SheetsPanel({
  designs,
  range,
}: {
  designs: Designs;
  range: PrintRange;
}): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const tokens = useTokens();
  const { editionId } = useSite();
  const [input, setInput] = useState({
    paper: 'a4' as Paper,
    ticketTypeId: null as number | null,
    byTicketType: false,
    includePrinted: false,
  });
  const [started, setSheets] = useState(designs.pendingSheets ?? undefined);
  const target = { id: started?.id ?? '' };
  const { data, error: pollError } = useRead(
    BadgeSheetsDocument,
    started?.state === 'drawing' ? target : null,
    { poll: POLL_MS },
  );
  if (data && data.badgeSheets.state !== 'drawing') setSheets(data.badgeSheets);
  const sheets = data?.badgeSheets ?? started;

  const start = useAction(async () => {
    setSheets(undefined);
    setSheets(
      (await write(StartBadgeSheetsDocument, { input: { ...input, ...range } })).startBadgeSheets,
    );
  }, 'in-place');
  const cancel = useAction(async () =>
    setSheets((await write(CancelBadgeSheetsDocument, target)).cancelBadgeSheets),
  );
  const count = useAction(async () => {
    const answer = await write(CountBadgeSheetsAsPrintedDocument, target);
    setSheets(answer.countBadgeSheetsAsPrinted);
  });
  const download = useAction(() => downloadSheets(editionId, target.id, tokens.access()));

  const isDrawing = sheets?.state === 'drawing';
  return (
    <Panel title={t('designer.sheets.title')} hint={t('designer.sheets.text')}>
      <Stack gap="sm">
        <SimpleGrid cols={2} spacing="xs">
          <NativeSelect
            label={t('designer.sheets.paper')}
            disabled={isDrawing}
            value={input.paper}
            data={PAPERS.map((value) => ({ value, label: t(`designer.sheets.${value}`) }))}
            onChange={({ target: { value } }) => setInput({ ...input, paper: value as Paper })}
          />
          <NativeSelect
            label={t('designer.tickets')}
            disabled={isDrawing}
            value={String(input.ticketTypeId ?? '')}
            data={typeOptions(designs, t('designer.everyType'))}
            onChange={({ target: { value } }) =>
              setInput({ ...input, ticketTypeId: Number(value) || null })
            }
          />
        </SimpleGrid>
        {(['byTicketType', 'includePrinted'] as const).map((option) => (
          <Checkbox
            key={option}
            label={t(`designer.sheets.${option}`)}
            disabled={isDrawing}
            checked={input[option]}
            onChange={({ target: { checked } }) => setInput({ ...input, [option]: checked })}
          />
        ))}
        {isDrawing ? (
          <JobProgress
            text={t('designer.sheets.progress', { done: sheets.done, total: sheets.total })}
            done={sheets.done}
            total={sheets.total}
            stopping={cancel.busy}
            onStop={() => cancel.run()}
          />
        ) : (
          <Button
            variant="default"
            mr="auto"
            leftSection={<FileText size={16} />}
            loading={start.busy}
            onClick={() => start.run()}
          >
            {t('designer.sheets.start')}
          </Button>
        )}
        <ErrorAlert error={isDrawing ? pollError : start.error} />
        {(sheets?.state === 'cancelled' || sheets?.state === 'failed') && (
          <Alert color="orange" icon={<TriangleAlert />}>
            {t(`designer.sheets.${sheets.state}`)}
          </Alert>
        )}
        {(sheets?.state === 'ready' || sheets?.state === 'counted') && (
          <Alert
            color="green"
            icon={<CircleCheck />}
            title={t('designer.sheets.made', { count: sheets.total })}
          >
            <Text size="sm">{t(`designer.sheets.${sheets.state}`)}</Text>
            {sheets.leftOut > 0 && (
              <Text size="sm" fw={600} mt="xs">
                {t('designer.sheets.leftOut', { count: sheets.leftOut })}
              </Text>
            )}
            <Group gap="xs" mt="sm">
              <Button
                leftSection={<Download size={16} />}
                loading={download.busy}
                onClick={() => download.run()}
              >
                {t('designer.sheets.download')}
              </Button>
              {sheets.state === 'ready' && (
                <Button variant="default" loading={count.busy} onClick={() => count.run()}>
                  {t('designer.sheets.count')}
                </Button>
              )}
            </Group>
          </Alert>
        )}
      </Stack>
    </Panel>
  );
}
