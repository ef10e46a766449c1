import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Panel } from '#renderer/ui/Panel.tsx';
import { describeOption, describeQuestion } from '#shared/imports.ts';
import type { FileReading, Question, QuestionKind } from '#shared/imports.ts';
import type { Import } from './use-import.ts';

const PAGE = 10;

interface Props {
  run: Import;
  report: FileReading;
  /** Once the file is imported, only what had no answer is shown, with what was done about it. */
  isOpen: boolean;
}

export function ImportQuestions({ run, report, isOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const questions = report.questions.filter(({ answered }) => isOpen || !answered);
  if (questions.length === 0) return null;
  const unlisted = report.openQuestions - questions.filter(({ answered }) => !answered).length;
  return (
    <Panel title={t('imports.questions')} hint={isOpen ? t('imports.questionsHint') : undefined}>
      <Stack gap="lg">
        {Array.from(
          Map.groupBy(questions, ({ kind }) => kind),
          ([kind, ofKind]) => (
            <OfOneKind key={kind} run={run} kind={kind} questions={ofKind} isOpen={isOpen} />
          ),
        )}
        {unlisted > 0 && <Text c="dimmed">{t('app.andMore', { count: unlisted })}</Text>}
      </Stack>
    </Panel>
  );
}

function OfOneKind({
  run,
  kind,
  questions,
  isOpen,
}: Omit<Props, 'report'> & { kind: QuestionKind; questions: Question[] }): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState(PAGE);
  const optionsOf = ({ options }: Question): { value: string; label: string }[] =>
    options.map((option) => ({ value: option.value, label: describeOption(t, option) }));

  function choice(
    key: string,
    label: string,
    data: ReturnType<typeof optionsOf>,
    value = '',
  ): ReactNode {
    return (
      <NativeSelect
        w={300}
        maw="100%"
        aria-label={label}
        disabled={run.busy}
        data={data}
        value={value}
        onChange={({ currentTarget }) => run.answer(key, currentTarget.value)}
      />
    );
  }

  const [first, , third] = questions;
  return (
    <Stack gap="xs">
      {questions.slice(0, shown).map((question) => {
        const [text, options] = [describeQuestion(t, question), optionsOf(question)];
        const outcome = options.find(({ value }) => value === question.outcome)?.label;
        const open = { value: '', label: t('imports.unanswered', { outcome }) };
        return (
          <Group key={question.key} justify="space-between" gap="xs">
            <Text size="sm" flex="1 1 260px" style={{ overflowWrap: 'anywhere' }}>
              {text}
            </Text>
            {!isOpen && (
              <Text size="sm" fw={700}>
                {open.label}
              </Text>
            )}
            {isOpen && question.answered && choice(question.key, text, options, question.outcome)}
            {isOpen && !question.answered && choice(question.key, text, [open, ...options])}
          </Group>
        );
      })}
      <Group justify="end" gap="xs">
        {shown < questions.length && (
          <Button variant="subtle" mr="auto" onClick={() => setShown(shown + 5 * PAGE)}>
            {t('app.showMore')}
          </Button>
        )}
        {isOpen &&
          first &&
          third &&
          kind !== 'shared-code' &&
          choice(kind, t('imports.answerAll'), [
            { value: '', label: t('imports.answerAll') },
            ...optionsOf(first),
          ])}
      </Group>
    </Stack>
  );
}
