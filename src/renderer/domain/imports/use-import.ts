import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { uploadFile } from '#renderer/domain/hub/files.ts';
import { useSite } from '#renderer/domain/site.ts';
import { useTokens } from '#renderer/domain/tokens.ts';
import { useAction } from '#renderer/ui/use-action.tsx';
import type { FileColumnUse } from '#shared/column-uses.ts';
import { IMPORT_FILES, importUploadPath } from '#shared/imports.ts';
import type { Corrections, FileReading, ImportKind } from '#shared/imports.ts';
import { MINUTE } from '#shared/time.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FollowSourceDocument } from '#renderer/domain/sources.generated.ts';

export const PATIENTLY = { patience: 5 * MINUTE };

interface Request {
  uploadId: string;
  encoding: string | null;
  choices: { heading: string; use: FileColumnUse }[];
  answers: Corrections['answers'];
}

export interface Import<Report extends FileReading = FileReading, Options = object> {
  kind: ImportKind;
  /** Null until a file is chosen. Its report is always that of its request. */
  draft: {
    fileName: string;
    /** The source that it was read from, which is followed once it is imported. */
    sourceId?: number;
    isFollowed?: true;
    request: Request & Partial<Options>;
    /** Null while the hub refuses the file as it is read. */
    report: Report | null;
    state: 'previewing' | 'importing' | 'imported';
  } | null;
  busy: boolean;
  error: unknown;
  choose: (file: File) => void;
  setEncoding: (encoding: string | null) => void;
  setUse: (heading: string, use: FileColumnUse) => void;
  /** A bare kind answers every question of that kind. */
  answer: (question: string, answer: string) => void;
  confirm: () => void;
  startOver: () => void;
}

/** Takes a file from the drop to the database: upload, preview as often as wanted, import. */
export function useImport<Report extends FileReading, Options extends object = object>(
  kind: ImportKind,
  submit: (request: Request & Partial<Options> & { dryRun: boolean }) => Promise<Report>,
): Import<Report, Options> & { setOptions: (options: Partial<Options>) => void } {
  type Draft = NonNullable<Import<Report, Options>['draft']>;
  const { t } = useTranslation();
  const write = useWrite();
  const [query, setQuery] = useSearchParams();
  const tokens = useTokens();
  const { editionId } = useSite();
  const [draft, setDraft] = useState<Draft | null>(null);
  const action = useAction((work: () => unknown) => Promise.resolve().then(work), 'in-place');

  async function preview(next: Draft): Promise<void> {
    if (!next.report) setDraft(next);
    setDraft({ ...next, report: await submit({ ...next.request, dryRun: true }) });
  }

  function correct(change: (request: Request) => Partial<Request> | Partial<Options>): void {
    if (!draft) return;
    action.run(() =>
      preview({ ...draft, request: { ...draft.request, ...change(draft.request) } }),
    );
  }

  async function upload(file: File): Promise<void> {
    const path = importUploadPath(kind, editionId);
    const { maxBytes } = IMPORT_FILES[kind];
    const { uploadId } = await uploadFile<Request>(path, tokens.access(), file, maxBytes);
    await begin(uploadId, { fileName: file.name });
  }

  function begin(uploadId: string, origin: Pick<Draft, 'fileName' | 'sourceId'>): Promise<void> {
    const request: Request = { uploadId, encoding: null, choices: [], answers: [] };
    return preview({
      ...origin,
      report: null,
      state: 'previewing',
      request: request as Draft['request'],
    });
  }

  const beginSource = useEffectEvent(() => {
    const [uploadId, sourceId] = [query.get('upload'), Number(query.get('source'))];
    if (!uploadId) return;
    setQuery({}, { replace: true });
    action.run(() => begin(uploadId, { fileName: t('imports.fromSource'), sourceId }));
  });
  useEffect(() => beginSource(), []);

  async function confirm(ready: Draft): Promise<void> {
    setDraft({ ...ready, state: 'importing' });
    try {
      const report = await submit({ ...ready.request, dryRun: false });
      setDraft({ ...ready, report, state: 'imported' });
    } catch (error) {
      setDraft(ready);
      throw error;
    }
    if (!ready.sourceId) return;
    await write(FollowSourceDocument, { id: ready.sourceId });
    setDraft((done) => done && { ...done, isFollowed: true });
  }

  return {
    kind,
    draft,
    busy: action.busy,
    error: action.error,
    choose: (file) => action.run(() => upload(file)),
    setOptions: (options) => correct(() => options),
    // Headings and values are spelt otherwise in another encoding.
    setEncoding: (encoding) =>
      correct(({ choices }) => ({
        encoding,
        choices: choices.filter(({ heading }) => !/\P{ASCII}/u.test(heading)),
      })),
    setUse: (heading, use) =>
      correct(({ choices }) => ({
        choices: [...choices.filter((old) => old.heading !== heading), { heading, use }],
      })),
    answer: (question, answer) =>
      correct(({ answers }) => ({
        // Whether the first row is a header decides what the columns are called.
        ...(question === 'first-row' && { choices: [] }),
        answers: [
          ...answers.filter((old) => !`${old.question}:`.startsWith(`${question}:`)),
          { question, answer },
        ],
      })),
    confirm: () => draft && action.run(() => confirm(draft)),
    startOver: () => action.run(() => setDraft(null)),
  };
}
