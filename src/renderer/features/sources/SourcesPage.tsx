import {
  Alert,
  Button,
  Group,
  NativeSelect,
  PasswordInput,
  Stack,
  Text,
  TextInput,
} from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { OwnsHubDocument } from '#renderer/domain/editions.generated.ts';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { useWrite } from '#renderer/domain/hub/use-write.ts';
import { FollowSourceDocument, type HealthFragment } from '#renderer/domain/sources.generated.ts';
import { useEventTime } from '#renderer/domain/use-event-time.ts';
import { useSourceState } from '#renderer/domain/use-source-states.ts';
import { ConfirmButton } from '#renderer/ui/ConfirmButton.tsx';
import { ErrorAlert } from '#renderer/ui/Failure.tsx';
import { FormDialog } from '#renderer/ui/form/FormDialog.tsx';
import { useCheckedForm } from '#renderer/ui/form/use-form.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { Panel } from '#renderer/ui/Panel.tsx';
import { useAction } from '#renderer/ui/use-action.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { isPlatform, SOURCE_KINDS, sourceInput, type SourceKind } from '#shared/sources.ts';
import { MINUTE, SECOND } from '#shared/time.ts';
import { CheckInLists } from './CheckInLists.tsx';
import {
  AddSourceDocument,
  PreviewSourceDocument,
  RemoveSourceDocument,
  SourcesDocument,
} from './operations.generated.ts';

type Reviewed = Pick<HealthFragment, 'id' | 'kind' | 'following'>;

export default function SourcesPage(): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const navigate = useNavigate();
  const timeOf = useEventTime();
  const stateOf = useSourceState();
  const [isAdding, setAdding] = useState(false);
  const isOwner = useRead(OwnsHubDocument, {}).data?.viewer.isHubOwner;
  const { data, ...read } = useRead(SourcesDocument, {}, { poll: 5 * SECOND });
  const review = useAction(async ({ id, kind, following }: Reviewed) => {
    const { previewSource: upload } = await write(
      PreviewSourceDocument,
      { id },
      { patience: 20 * MINUTE },
    );
    if (upload)
      return navigate(
        `/admin/${kind === 'programme' ? 'programme' : 'guests'}/import?source=${id}&upload=${upload}`,
      );
    if (!following) await write(FollowSourceDocument, { id });
    return void notifications.show({
      message: t(following ? 'sources.emptyNow' : 'sources.empty'),
    });
  }, 'in-place');
  if (!data) return <Waiting {...read} />;

  return (
    <Page title={t('sources.title')} text={t('sources.text')} width={800}>
      <Stack style={{ overflowWrap: 'anywhere' }}>
        <ErrorAlert error={review.error ?? read.error} />
        {isOwner && (
          <Button mr="auto" onClick={() => setAdding(true)}>
            {t('sources.add')}
          </Button>
        )}
        {isOwner === false && <Text>{t('sources.ownerOnly')}</Text>}
        {data.sources.map(({ health, url, questions, lists, disagreements }) => {
          const { title, level, text } = stateOf(health);
          return (
            <Panel key={health.id} title={title} hint={url}>
              <Stack gap="sm">
                {level === 'failed' ? <Alert color="red">{text}</Alert> : <Text>{text}</Text>}
                {questions > 0 && (
                  <Alert color="yellow">{t('sources.questions', { count: questions })}</Alert>
                )}
                <Group gap="xs">
                  <Button
                    variant="default"
                    loading={review.busy}
                    onClick={() => review.run(health)}
                  >
                    {t('sources.review')}
                  </Button>
                  <ConfirmButton
                    destructive
                    label={t('sources.remove')}
                    question={t('sources.removeQuestion')}
                    text={t('sources.removeText')}
                    onConfirm={() => write(RemoveSourceDocument, { id: health.id })}
                  />
                </Group>
                {health.kind === 'pretix' && health.following && (
                  <CheckInLists id={health.id} pairs={lists} />
                )}
                {disagreements.map(({ name, at, stands, reason }) => (
                  <Alert key={name + at} color="yellow">
                    {t(stands ? 'sources.stands' : 'sources.refused', {
                      name,
                      time: timeOf(at),
                      reason,
                    })}
                  </Alert>
                ))}
              </Stack>
            </Panel>
          );
        })}
      </Stack>
      {isAdding && (
        <SourceForm
          onAdded={(id, kind) =>
            review.run({
              id,
              kind,
              following: data.sources.some(({ health }) => health.id === id && health.following),
            })
          }
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}

function SourceForm({
  onAdded,
  onClose,
}: {
  onAdded: (id: number, kind: SourceKind) => void;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const write = useWrite();
  const form = useCheckedForm({ kind: 'pretix' as SourceKind, url: '', token: '' }, sourceInput);
  const { kind, url, token } = form.values;
  const add = async (): Promise<void> =>
    onAdded(
      (await write(AddSourceDocument, { kind, url, token: isPlatform(kind) ? token : '' }))
        .addSource,
      kind,
    );
  return (
    <FormDialog
      title={t('sources.add')}
      verb={t('sources.review')}
      form={form}
      onSubmit={add}
      onClose={onClose}
    >
      <NativeSelect
        label={t('sources.what')}
        data={SOURCE_KINDS.map((value) => ({ value, label: t(`sources.kind.${value}`) }))}
        {...form.getInputProps('kind')}
      />
      <TextInput
        type="url"
        label={t('sources.address')}
        description={t(isPlatform(kind) ? 'sources.hint.platform' : 'sources.hint.file')}
        {...form.getInputProps('url')}
      />
      {isPlatform(kind) && (
        <PasswordInput
          label={t('sources.token')}
          autoComplete="off"
          {...form.getInputProps('token')}
        />
      )}
    </FormDialog>
  );
}
