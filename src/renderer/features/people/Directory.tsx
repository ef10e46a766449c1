import { Box, Button, Checkbox, Group, Select, SimpleGrid } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import { SearchX, SlidersHorizontal, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useRead } from '#renderer/domain/hub/use-read.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { PEOPLE_LIMITS } from '#shared/people.ts';
import { PROFILE_LIMITS } from '#shared/profile.ts';
import { PeopleDirectoryDocument, PeopleFilterChoicesDocument } from './operations.generated.ts';
import { PeopleGrid } from './PeopleGrid.tsx';

const TYPING_PAUSE_MS = 250;
const CHOICES = { industry: 'industries', interest: 'interests', country: 'countries' } as const;

interface ChoiceProps {
  name: keyof typeof CHOICES;
  value: string | null;
  onChange: (value: string | null) => void;
}

/** It offers the common values, and takes any other that is typed. */
function Choice({ name, value, onChange }: ChoiceProps): ReactNode {
  const { t } = useTranslation();
  const { data } = useRead(PeopleFilterChoicesDocument, {});
  const [typed, setTyped] = useState('');
  const options = [...(data?.peopleFilterChoices[CHOICES[name]] ?? []), value ?? '', typed.trim()];
  return (
    <Select
      searchable
      clearable
      label={t(`people.filter.${name}`)}
      placeholder={t('people.filter.any')}
      clearButtonProps={{ 'aria-label': t('people.filter.clearOne') }}
      maxLength={PROFILE_LIMITS.tag}
      data={[...new Set(options)].filter(Boolean)}
      value={value}
      onSearchChange={setTyped}
      onChange={onChange}
    />
  );
}

/** Its filters are in the address, so that they are still there on coming back from a profile. */
export function Directory(): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();

  const [typed, setTyped] = useState(params.get('q') ?? '');
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const narrowed = {
    industry: params.get('industry'),
    interest: params.get('interest'),
    country: params.get('country'),
    availableForWork: params.has('work'),
  };
  const count = Object.values(narrowed).filter(Boolean).length;
  const [opened, { toggle }] = useDisclosure(count > 0);
  const filter = { ...narrowed, query: query.length >= PEOPLE_LIMITS.searchMin ? query : null };

  function set(name: string, value: string | null): void {
    const next = new URLSearchParams(params);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace: true });
  }
  function clear(): void {
    setTyped('');
    setParams({ view: 'all' }, { replace: true });
  }

  return (
    <>
      <Group gap="xs" wrap="nowrap" align="flex-start">
        <SearchInput
          flex={1}
          prompt={t('people.filter.search')}
          description={query && !filter.query && t('search.hint', { min: PEOPLE_LIMITS.searchMin })}
          inputWrapperOrder={['input', 'description']}
          value={typed}
          onType={(value) => {
            setTyped(value);
            set('q', value);
          }}
        />
        <Button
          variant="default"
          hiddenFrom="md"
          aria-expanded={opened}
          leftSection={<SlidersHorizontal size={16} />}
          rightSection={count || null}
          onClick={toggle}
        >
          {t('people.filter.title')}
        </Button>
      </Group>
      <SimpleGrid
        cols={{ base: 2, md: 4 }}
        spacing="xs"
        mt="xs"
        visibleFrom={opened ? undefined : 'md'}
      >
        {(['industry', 'interest', 'country'] as const).map((name) => (
          <Choice key={name} name={name} value={narrowed[name]} onChange={(to) => set(name, to)} />
        ))}
        <Checkbox
          pb={8}
          style={{ alignSelf: 'end' }}
          label={t('profile.optIns.availableForWork.label')}
          checked={narrowed.availableForWork}
          onChange={({ target }) => set('work', target.checked ? '1' : null)}
        />
      </SimpleGrid>
      <Box mt="md">
        <PagedList
          query={PeopleDirectoryDocument}
          variables={{ filter }}
          empty={
            count > 0 || filter.query ? (
              <Empty icon={SearchX} text={t('people.filter.nobody')}>
                <Button variant="default" onClick={clear}>
                  {t('people.filter.clear')}
                </Button>
              </Empty>
            ) : (
              <Empty icon={Users} text={t('people.first')} />
            )
          }
        >
          {(people) => <PeopleGrid people={people} />}
        </PagedList>
      </Box>
    </>
  );
}
