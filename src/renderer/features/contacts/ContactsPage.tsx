import { Button, Group, SimpleGrid, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Contact, Download, QrCode, ScanLine, SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useCardScans } from '#renderer/domain/card-scans/use-card-scans.ts';
import { ExportMenu } from '#renderer/domain/ExportMenu.tsx';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { useSite } from '#renderer/domain/site.ts';
import { Empty } from '#renderer/ui/Empty.tsx';
import { useKeptState } from '#renderer/ui/going-back.ts';
import { Page } from '#renderer/ui/Page.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { ALL_VCARDS } from '#shared/contacts.ts';
import { ContactCard } from './ContactCard.tsx';
import { ContactsDocument, MyContactCodeDocument } from './operations.generated.ts';
import { UnsentSwaps } from './UnsentSwaps.tsx';
import { useVcards } from './use-vcards.ts';

const TYPING_PAUSE_MS = 250;

function Exports(): ReactNode {
  const { t } = useTranslation();
  const vcards = useVcards(ALL_VCARDS, 'contacts');
  return (
    <Group gap="xs" justify="flex-end" mb="md">
      <Button
        variant="default"
        leftSection={<Download size={16} />}
        loading={vcards.busy}
        onClick={() => vcards.run()}
      >
        {t('people.contacts.vcards')}
      </Button>
      <ExportMenu table="contacts" label={t('people.contacts.sheet')} />
    </Group>
  );
}

export default function ContactsPage(): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useKeptState('typed', '');
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const swaps = useCardScans('swap', useSite().editionId);
  // Fetched ahead, so that it can be shown where there is no network.
  useRead(MyContactCodeDocument, {}, { offline: true });

  return (
    <Page title={t('app.menu.contacts')} text={t('people.contacts.text')} width={1100}>
      <Stack gap="sm" mb="md">
        <Group gap="xs">
          <Button component={Link} to="/contacts/scan" leftSection={<ScanLine size={18} />}>
            {t('people.scan.scan')}
          </Button>
          <Button
            component={Link}
            to="/contacts/scan?show=code"
            variant="default"
            leftSection={<QrCode size={18} />}
          >
            {t('people.code.title')}
          </Button>
          <SearchInput
            flex="1 1 260px"
            prompt={t('people.contacts.search')}
            value={typed}
            onType={setTyped}
          />
        </Group>
        <UnsentSwaps queue={swaps} />
      </Stack>
      <PagedList
        query={ContactsDocument}
        variables={{ query }}
        empty={
          query ? (
            <Empty icon={SearchX} text={t('search.nothing', { query })} />
          ) : (
            <Empty icon={Contact} text={t('people.contacts.none')} />
          )
        }
      >
        {(contacts) => (
          <>
            {!query && <Exports />}
            <SimpleGrid cols={{ base: 1, md: 2, lg: 3 }}>
              {contacts.map((contact) => (
                <ContactCard key={contact.id} contact={contact} />
              ))}
            </SimpleGrid>
          </>
        )}
      </PagedList>
    </Page>
  );
}
