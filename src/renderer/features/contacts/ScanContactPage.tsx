import {
  Anchor,
  Group,
  Paper,
  SegmentedControl,
  Stack,
  Switch,
  Text,
  Textarea,
} from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import { CardScanner } from '#renderer/domain/card-scans/CardScanner.tsx';
import { useCardScans } from '#renderer/domain/card-scans/use-card-scans.ts';
import type { HeldContactFragment } from '#renderer/domain/outbox/operations.generated.ts';
import { useSite } from '#renderer/domain/site.ts';
import { STORAGE_KEYS } from '#renderer/domain/storage-keys.ts';
import { keepIfRoom, readStored } from '#renderer/domain/stored.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { CONTACT_LIMITS, swapChoicesSchema, type SwapChoices } from '#shared/contacts.ts';
import { ContactCard } from './ContactCard.tsx';
import { MyCode } from './MyCode.tsx';
import { UnsentSwaps } from './UnsentSwaps.tsx';

const CHOICES_KEY = `${STORAGE_KEYS.offline}.swap-choices`;
const FIRST_CHOICES: SwapChoices = { givesCard: true, contactMessage: '', contactNote: '' };

function Scan(): ReactNode {
  const { t } = useTranslation();
  const [choices, setChoices] = useState(
    () => readStored(CHOICES_KEY, swapChoicesSchema) ?? FIRST_CHOICES,
  );
  const [last, setLast] = useState<{ contact: HeldContactFragment; gave: boolean } | null>(null);
  const { editionId } = useSite();
  const swaps = useCardScans('swap', editionId, ({ swapContact: contact }, { variables }) => {
    if (contact) setLast({ contact, gave: variables.input.givesCard });
  });
  function choose(changes: Partial<SwapChoices>): void {
    setChoices({ ...choices, ...changes });
    keepIfRoom(CHOICES_KEY, { ...choices, ...changes });
  }

  return (
    <>
      <div aria-live="polite" hidden={!last}>
        {last && (
          <>
            <Group gap={6} mb="xs">
              <CircleCheck size={20} color="var(--mantine-color-teal-8)" aria-hidden />
              <Text fw={650}>{t(last.gave ? 'people.scan.swapped' : 'people.scan.saved')}</Text>
            </Group>
            <ContactCard
              key={last.contact.id}
              contact={last.contact}
              onChange={(contact) => setLast(contact && { ...last, contact })}
            />
          </>
        )}
      </div>
      <Paper withBorder p="md">
        <Switch
          mb="sm"
          label={t('people.scan.give')}
          description={t('people.scan.giveText')}
          checked={choices.givesCard}
          onChange={({ target }) => choose({ givesCard: target.checked })}
        />
        <CardScanner
          onScan={(readings) => {
            setLast(null);
            swaps.add(readings, (scan) => ({ editionId, input: { ...scan, ...choices } }));
          }}
        />
      </Paper>
      <UnsentSwaps queue={swaps} />
      {choices.givesCard && (
        <Paper withBorder p="md">
          <Textarea
            label={t('field.contactMessage')}
            description={t('people.scan.messageHint', {
              used: choices.contactMessage.length,
              max: CONTACT_LIMITS.message,
            })}
            rows={2}
            maxLength={CONTACT_LIMITS.message}
            value={choices.contactMessage}
            onChange={({ target }) => choose({ contactMessage: target.value.replaceAll('\0', '') })}
          />
        </Paper>
      )}
    </>
  );
}

export default function ScanContactPage(): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();
  const view = params.get('show') === 'code' ? 'code' : 'scan';
  return (
    <Page title={t('people.scan.title')} text={t('people.scan.text')} width={520}>
      <Stack gap="sm">
        <SegmentedControl
          aria-label={t('people.scan.title')}
          data={[
            { value: 'scan', label: t('people.scan.scan') },
            { value: 'code', label: t('people.code.title') },
          ]}
          value={view}
          onChange={(show) => setParams({ show }, { replace: true })}
        />
        {view === 'code' ? <MyCode /> : <Scan />}
        <Anchor component={Link} to="/contacts" ta="center" py="xs">
          {t('people.scan.all')}
        </Anchor>
      </Stack>
    </Page>
  );
}
