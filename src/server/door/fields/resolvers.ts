import { builder } from '#server/platform/graphql/builder.ts';
import { editionField, type Mutations, type Queries } from '#server/platform/graphql/fields.ts';
import { fieldSchema } from '#shared/fields.ts';
import { editionFields, removeField, saveField, type FieldUse } from './fields.ts';

const MisfitType = builder.objectRef<FieldUse['examples'][number]>('FieldMisfit').implement({
  fields: (t) => ({ name: t.exposeString('name'), value: t.exposeString('value') }),
});

const UseType = builder.objectRef<FieldUse>('FieldUse').implement({
  fields: (t) => ({
    field: t.expose('field', { type: 'Field' }),
    isSetUp: t.exposeBoolean('isSetUp', { description: 'False for a column that a file brought.' }),
    filled: t.exposeInt('filled'),
    misfits: t.exposeInt('misfits', { description: 'Values that do not fit its type.' }),
    examples: t.expose('examples', { type: [MisfitType] }),
  }),
});

export const queries: Queries = (t) => ({
  fieldUses: editionField(t, {
    type: [UseType],
    description: "The edition's fields, and the imported columns that are not set up yet.",
    role: 'organise',
    resolve: ({ editionId }, { hub }) => editionFields(hub.db, editionId),
  }),
});

export const mutations: Mutations = (t) => ({
  saveField: editionField(t, {
    description: 'Adds a field, or changes the one that has its key.',
    role: 'organise',
    audit: 'saveField',
    subject: ({ input }) => fieldSchema.safeParse(input).data?.key ?? null,
    args: {
      input: t.arg({ type: 'Field' }),
      isNew: t.arg.boolean({ defaultValue: false, description: 'Refuses a key that is taken.' }),
      was: t.arg({ type: 'Was', required: false }),
    },
    resolve: (args, { hub }) => saveField(hub, args),
  }),

  removeField: editionField(t, {
    description: 'Its values stay, as a column that is not set up.',
    role: 'organise',
    audit: 'removeField',
    subject: ({ key }) => key,
    args: { key: t.arg.string() },
    resolve: ({ editionId, key }, { hub }) => removeField(hub, editionId, key),
  }),
});
