import { Container, Paper, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { Markdown } from '#renderer/ui/Markdown.tsx';
import { StaleNote } from '#renderer/ui/StaleNote.tsx';
import { Waiting } from '#renderer/ui/Waiting.tsx';
import { CustomPageDocument } from './operations.generated.ts';
import { useMissingPage } from './use-missing-page.tsx';
import { usePageVariables } from './use-page-variables.ts';

export default function CustomPage(): ReactNode {
  const variables = usePageVariables();
  const { data, error, isStale, reload } = useRead(CustomPageDocument, variables, {
    offline: true,
  });

  const missing = useMissingPage(variables.id, data?.customPage === null);
  if (!data) return <Waiting error={error} reload={reload} />;
  const page = data.customPage;
  if (!page) return missing;
  return (
    <Container size={760} p={0}>
      {isStale && <StaleNote />}
      <Paper
        component="article"
        lang={page.locale}
        withBorder
        radius="lg"
        p={{ base: 'md', sm: 'xl' }}
      >
        <Title order={1} size="h2" mb="md" style={{ overflowWrap: 'anywhere' }}>
          {page.title}
        </Title>
        <Markdown text={page.body} />
      </Paper>
    </Container>
  );
}
