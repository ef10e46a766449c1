import {
  Button,
  Checkbox,
  Group,
  Paper,
  SimpleGrid,
  Stack,
  TagsInput,
  TextInput,
} from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import { RowButtons } from '#renderer/ui/RowButtons.tsx';
import { OPTIONAL_FIELDS, QUESTION_LIMITS, type Question } from '#shared/user-fields.ts';
import type { EditionDraft } from './drafts.ts';

const BLANK: Question = { key: '', italian: '', required: false, choices: [] };

function QuestionRow(props: { form: EditionDraft; question: Question; at: number }): ReactNode {
  const { form, question, at } = props;
  const { t } = useTranslation();
  const { questions } = form.values;
  const name = t('office.profile.question', { number: at + 1 });
  const change = (edits: Partial<Question>): void =>
    form.setValues({ questions: questions.with(at, { ...question, ...edits }) });
  const errorOf = (field: string): ReactNode =>
    Object.entries(form.errors).find(([path]) => path.startsWith(`questions.${at}.${field}`))?.[1];
  return (
    <Paper component="fieldset" m={0} miw={0} aria-label={name} withBorder p="sm">
      <SimpleGrid cols={{ base: 1, xs: 2 }} verticalSpacing="xs">
        {(['key', 'italian'] as const).map((field) => (
          <TextInput
            key={field}
            label={t(`office.profile.${field}`)}
            value={question[field]}
            error={errorOf(field)}
            onChange={({ currentTarget }) => change({ [field]: currentTarget.value })}
          />
        ))}
      </SimpleGrid>
      <TagsInput
        my="xs"
        label={t('field.choices')}
        description={t('office.profile.choicesHint')}
        value={question.choices}
        error={errorOf('choices')}
        onChange={(choices) => change({ choices })}
      />
      <Group>
        <Checkbox
          label={t('office.profile.mustAnswer')}
          checked={question.required}
          onChange={({ currentTarget }) => change({ required: currentTarget.checked })}
        />
        <RowButtons
          name={name}
          items={questions}
          at={at}
          onChange={(next) => form.setValues({ questions: next })}
        />
      </Group>
    </Paper>
  );
}

export function ProfileFields({ form }: { form: EditionDraft }): ReactNode {
  const { t } = useTranslation();
  const { requiredFields, questions } = form.values;
  return (
    <Stack maw={820}>
      <Panel title={t('field.requiredFields')} hint={t('office.profile.requiredHint')}>
        <Checkbox.Group
          aria-label={t('field.requiredFields')}
          value={requiredFields}
          onChange={(next) => form.setValues({ requiredFields: next })}
        >
          <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="sm">
            {OPTIONAL_FIELDS.map((field) => (
              <Checkbox key={field} value={field} label={t(`field.${field}`)} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
      </Panel>
      <Panel title={t('field.questions')} hint={t('office.profile.questionsHint')}>
        <Stack gap="sm">
          {questions.map((question, at) => (
            <QuestionRow key={at} form={form} question={question} at={at} />
          ))}
          <Button
            mr="auto"
            variant="default"
            leftSection={<Plus size={16} />}
            disabled={questions.length >= QUESTION_LIMITS.count}
            onClick={() => form.setValues({ questions: [...questions, BLANK] })}
          >
            {t('office.profile.add')}
          </Button>
        </Stack>
      </Panel>
    </Stack>
  );
}
