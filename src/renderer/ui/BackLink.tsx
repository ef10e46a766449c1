import { Button } from '@mantine/core';
import { ArrowLeft } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { pageBefore } from './going-back.ts';

interface Props {
  to: string;
  /** Other paths of the same list. */
  alike?: string[];
  label: string;
}

/** If that list is the page before, it goes back to it as it was left. */
export function BackLink({ to, alike = [], label }: Props): ReactNode {
  const navigate = useNavigate();
  const { key } = useLocation();
  function goBack(event: MouseEvent): void {
    const isBefore = [to.replace(/\?.*/, ''), ...alike].includes(pageBefore(key) ?? '');
    if (event.ctrlKey || event.metaKey || !isBefore) return;
    event.preventDefault();
    void navigate(-1);
  }
  return (
    <Button
      component={Link}
      to={to}
      onClick={goBack}
      size="xs"
      variant="default"
      mb="md"
      leftSection={<ArrowLeft size={14} />}
    >
      {label}
    </Button>
  );
}
