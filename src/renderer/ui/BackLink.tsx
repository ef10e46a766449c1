import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function BackLink({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Button
      component={Link}
      to={to}
      size="xs"
      variant="default"
      mb="md"
      leftSection={<ArrowLeft size={14} />}
    >
      {label}
    </Button>
  );
}
