import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { uploadFile } from '#renderer/domain/hub/files.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import { ImportGuestListDocument, ImportProgressDocument } from '#shared/generated/graphql.ts';
import type { ColumnChoice, ImportGuestListMutation } from '#shared/generated/graphql.ts';
import { LIMITS } from '#shared/limits.ts';
import { guestListUploadPath } from '#shared/site.ts';
import { MINUTE } from '#shared/time.ts';

export type Report = ImportGuestListMutation['importGuestList'];

interface Draft {
  fileName: string;
  uploadId: string;
  choices: ColumnChoice[];
  report: Report;
}

export type ImportStage =
  | { name: 'choosing' }
  | ({ name: 'previewing' } & Draft)
  | ({ name: 'importing'; done: number } & Draft)
  | { name: 'imported'; report: Report };

export interface Import {
  stage: ImportStage;
  busy: boolean;
  error: unknown;
  choose: (file: File) => void;
  remap: (choice: ColumnChoice) => void;
  confirm: () => void;
  startOver: () => void;
}

/** Takes a file from the drop to the database: upload, preview as often as wanted, import. */
export function useImport(onImported?: () => void): Import {
  const client = useApolloClient();
  const write = useWrite();
  const tokens = useTokens();
  const { editionId } = useSite();
  const [stage, setStage] = useState<ImportStage>({ name: 'choosing' });
  const action = useAction(
    (work: () => Promise<void> | void) => Promise.resolve().then(work),
    'in-place',
  );

  const submit = async (
    { uploadId, choices }: Omit<Draft, 'report'>,
    dryRun: boolean,
  ): Promise<Report> =>
    (await write(ImportGuestListDocument, { uploadId, choices, dryRun }, { patience: 5 * MINUTE }))
      .importGuestList;

  async function preview(draft: Omit<Draft, 'report'>): Promise<void> {
    setStage({ ...draft, name: 'previewing', report: await submit(draft, true) });
  }

  async function confirm(draft: Draft): Promise<void> {
    const showProgress = (done: number): void => setStage({ ...draft, name: 'importing', done });
    showProgress(0);
    const progress = client
      .subscribe({
        query: ImportProgressDocument,
        variables: { editionId, uploadId: draft.uploadId },
        fetchPolicy: 'no-cache',
      })
      .subscribe(({ data }) => data?.importProgress && showProgress(data.importProgress));
    try {
      setStage({
        name: 'imported',
        report: await submit(draft, false).finally(() => progress.unsubscribe()),
      });
      onImported?.();
    } catch (error) {
      setStage({ ...draft, name: 'previewing' });
      throw error;
    }
  }

  const draft = stage.name === 'previewing' ? stage : null;
  return {
    stage,
    busy: action.busy,
    error: action.error,
    choose: (file) =>
      action.run(async () =>
        preview({
          fileName: file.name,
          choices: [],
          uploadId: await upload(file, editionId, tokens.access()),
        }),
      ),
    remap(choice) {
      const earlier = draft?.choices.filter(({ heading }) => heading !== choice.heading) ?? [];
      if (draft) action.run(() => preview({ ...draft, choices: [...earlier, choice] }));
    },
    confirm: () => draft && action.run(() => confirm(draft)),
    startOver: () => action.run(() => setStage({ name: 'choosing' })),
  };
}

async function upload(file: File, editionId: number, token: string | null): Promise<string> {
  const path = guestListUploadPath(editionId);
  return (await uploadFile<{ uploadId: string }>(path, token, file, LIMITS.guestListBytes))
    .uploadId;
}
