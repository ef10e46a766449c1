import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isRefused } from '#renderer/domain/card-scans/scan-queue.ts';
import { UnsentScans } from '#renderer/domain/card-scans/UnsentScans.tsx';
import type { WaitingScans } from '#renderer/domain/card-scans/use-scan-queue.ts';
import type { SwapChoices } from '#shared/contacts.ts';
import { NoteField } from './NoteField.tsx';

export function UnsentSwaps({ queue }: { queue: WaitingScans<SwapChoices> }): ReactNode {
  return (
    <UnsentScans queue={queue}>
      {(scan) =>
        isRefused(scan) ? (
          scan.extra.contactNote && <Text fs="italic">{scan.extra.contactNote}</Text>
        ) : (
          <NoteField
            initial={scan.extra.contactNote}
            onChange={(contactNote) => queue.amend(scan.scanId, { ...scan.extra, contactNote })}
          />
        )
      }
    </UnsentScans>
  );
}
