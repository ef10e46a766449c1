import { Box, Button, Group, NativeSelect, SimpleGrid } from '@mantine/core';
import { useDebouncedValue, useDisclosure } from '@mantine/hooks';
import { BriefcaseBusiness, SearchX, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { JobOffersDocument } from '#renderer/domain/jobs.generated.ts';
import { PagedList } from '#renderer/domain/PagedList.tsx';
import { Empty } from '#renderer/ui/Empty.tsx';
import { SearchInput } from '#renderer/ui/SearchInput.tsx';
import { CONTRACT_TYPES, JOB_CATEGORIES, WORKING_METHODS } from '#shared/placement.ts';
import { CHOICE_NAMES, choicesOf, TYPING_PAUSE_MS } from './choices.ts';
import { OfferGrid } from './OfferGrid.tsx';

/** Its filters are in the address, so that they are still there on coming back from an offer. */
export function OpenOffers(): ReactNode {
  const { t } = useTranslation();
  const [params, setParams] = useSearchParams();

  const [typed, setTyped] = useState(params.get('q') ?? '');
  const [query] = useDebouncedValue(typed.trim(), TYPING_PAUSE_MS);
  const chosen = {
    jobCategory: JOB_CATEGORIES.find((word) => word === params.get('jobCategory')),
    contractType: CONTRACT_TYPES.find((word) => word === params.get('contractType')),
    workingMethod: WORKING_METHODS.find((word) => word === params.get('workingMethod')),
  };
  const narrowings = CHOICE_NAMES.filter((name) => chosen[name]).length;
  const [unfolded, { toggle }] = useDisclosure(narrowings > 0);
  const choices = choicesOf(t);

  function keep(name: string, value: string): void {
    const kept = Object.entries({ ...Object.fromEntries(params), [name]: value });
    setParams(
      kept.filter(([, given]) => given),
      { replace: true },
    );
  }

  const noMatch = (
    <Empty icon={SearchX} text={t('placement.offers.noMatch')}>
      <Button
        variant="default"
        onClick={() => {
          setTyped('');
          setParams({}, { replace: true });
        }}
      >
        {t('placement.offers.clear')}
      </Button>
    </Empty>
  );
  const none = <Empty icon={BriefcaseBusiness} text={t('placement.offers.none')} />;

  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <SearchInput
          flex={1}
          prompt={t('placement.offers.search')}
          value={typed}
          onType={(value) => {
            setTyped(value);
            keep('q', value);
          }}
        />
        <Button
          variant="default"
          hiddenFrom="sm"
          aria-expanded={unfolded}
          leftSection={<SlidersHorizontal size={16} />}
          rightSection={narrowings || null}
          onClick={toggle}
        >
          {t('placement.offers.filters')}
        </Button>
      </Group>
      <SimpleGrid
        cols={{ base: 1, sm: 3 }}
        spacing="xs"
        mt="xs"
        visibleFrom={unfolded ? undefined : 'sm'}
      >
        {CHOICE_NAMES.map((name) => (
          <NativeSelect
            key={name}
            label={t(`field.${name}`)}
            data={[{ value: '', label: t('placement.offers.any') }, ...choices[name]]}
            value={chosen[name] ?? ''}
            onChange={({ target }) => keep(name, target.value)}
          />
        ))}
      </SimpleGrid>
      <Box mt="md">
        <PagedList
          query={JobOffersDocument}
          variables={{ filter: { ...chosen, query } }}
          empty={narrowings > 0 || query ? noMatch : none}
        >
          {(offers) => <OfferGrid offers={offers} />}
        </PagedList>
      </Box>
    </>
  );
}
