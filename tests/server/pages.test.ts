import { expect, test } from 'vitest';
import { PAGE_LIMITS } from '#shared/pages.ts';
import { startHub } from '#support/hub.ts';

const SAVE = `mutation ($editionId: Int!, $id: Int, $input: CustomPageInput!) {
  saveCustomPage(editionId: $editionId, id: $id, input: $input)
}`;
const DELETE =
  'mutation ($editionId: Int!, $id: Int!) { deleteCustomPage(editionId: $editionId, id: $id) }';
const READ = `query ($editionId: Int!, $id: Int!, $locale: String) {
  customPages(editionId: $editionId, locale: $locale) { title inMenu }
  customPage(editionId: $editionId, id: $id, locale: $locale) { locale body texts { locale } }
}`;
const english = { locale: 'en-US', title: 'Venue', body: 'Here' };
const italian = { locale: 'it', title: 'Sede', body: 'Qui' };

async function withPage() {
  const event = await startHub();
  const { token } = await event.member('admin');
  const save = (input: object, id?: number) => event.ask(SAVE, { id, input }, token);
  const id: number = (await save({ position: 2, texts: [english, italian] })).data.saveCustomPage;
  const read = async (locale?: string) => (await event.ask(READ, { id, locale }, token)).data;
  return { event, token, id, save, read };
}

test("pages come in their order and the reader's language, else the site's, until deleted", async () => {
  const { event, token, id, save, read } = await withPage();
  await save({ position: 1, inMenu: false, texts: [{ ...italian, title: 'Orari' }] });
  expect(await read('it-CH')).toEqual({
    customPages: [
      { title: 'Orari', inMenu: false },
      { title: 'Sede', inMenu: true },
    ],
    customPage: { locale: 'it', body: 'Qui', texts: [{ locale: 'en-US' }, { locale: 'it' }] },
  });
  expect((await read('de')).customPages).toMatchObject([{ title: 'Orari' }, { title: 'Venue' }]);

  await save({ texts: [{ ...english, body: 'There' }] }, id);
  expect((await read('it')).customPage).toMatchObject({ locale: 'en-US', body: 'There' });
  await event.ask(DELETE, { id }, token);
  expect(await read()).toMatchObject({ customPage: null, customPages: [{ title: 'Orari' }] });
});

test('a bad page is refused and the old one stays', async () => {
  const { id, save, read } = await withPage();
  for (const [texts, error] of [
    [[], 'error.page_languages'],
    [[english, english], 'error.page_languages'],
    [[{ ...english, title: ' ' }], 'error.required'],
    [[{ ...english, locale: 'de' }], 'error.invalid_input'],
    [[{ ...english, body: '\0' }], 'error.invalid_input'],
    [[{ ...english, body: 'x'.repeat(PAGE_LIMITS.body + 1) }], 'error.too_long'],
  ])
    expect((await save({ texts }, id)).error).toBe(error);
  expect((await read()).customPage.body).toBe('Here');

  for (let count = 1; count < PAGE_LIMITS.perEdition; count += 1) await save({ texts: [english] });
  expect((await save({ texts: [english] })).error).toBe('error.too_many_pages');
});

test("another site's admin cannot read, change or delete a page through their own edition", async () => {
  const { event, id, read } = await withPage();
  const { editionId } = await event.addSite('Second', 'second.example.com');
  const { token } = await event.member('admin', editionId);
  const ask = (query: string) =>
    event.ask(query, { editionId, id, input: { texts: [italian] } }, token);
  expect((await ask(READ)).data).toEqual({ customPages: [], customPage: null });
  expect((await ask(SAVE)).error).toBe('error.unknown_page');
  expect((await ask(DELETE)).error).toBe('error.unknown_page');
  expect((await read()).customPage.body).toBe('Here');
});
