import { useWindowEvent } from '@mantine/hooks';
import { ScanLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusChip } from '#renderer/ui/StatusChip.tsx';

export function ScannerStatus(): ReactNode {
  const { t } = useTranslation();
  // A scanner is a keyboard, and types into whichever window is in front.
  const [focused, setFocused] = useState(document.hasFocus());
  useWindowEvent('focus', () => setFocused(true));
  useWindowEvent('blur', () => setFocused(false));
  return (
    <StatusChip
      icon={ScanLine}
      trouble={!focused}
      text={focused ? t('desk.status.listening') : t('desk.status.notInFront')}
    />
  );
}
