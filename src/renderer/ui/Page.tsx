import { Container, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  text: string;
  width: number;
  /** A link to the page above, shown over the title. */
  back?: ReactNode;
  children: ReactNode;
}

export function Page({ title, text, width, back, children }: Props): ReactNode {
  return (
    <Container size={width} p={0}>
      {back}
      <Title order={1} size="h2">
        {title}
      </Title>
      <Text c="dimmed" mt={4} mb="lg">
        {text}
      </Text>
      {children}
    </Container>
  );
}
