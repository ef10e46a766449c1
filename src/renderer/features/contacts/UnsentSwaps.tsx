import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { UnsentScans } from '#renderer/domain/card-scans/UnsentScans.tsx';
import type { CardScans } from '#renderer/domain/card-scans/use-card-scans.ts';
import { isRefused } from '#renderer/domain/outbox/letters.ts';
import { NoteField } from './NoteField.tsx';

export function UnsentSwaps({ queue }: { queue: CardScans<'swap'> }): ReactNode {
  return (
    <UnsentScans queue={queue}>
      {(scan) =>
        isRefused(scan) ? (
          scan.variables.input.contactNote && (
            <Text fs="italic">{scan.variables.input.contactNote}</Text>
          )
        ) : (
          <NoteField
            initial={scan.variables.input.contactNote}
            onChange={(contactNote) => queue.amend(scan, { contactNote })}
          />
        )
      }
    </UnsentScans>
  );
}
