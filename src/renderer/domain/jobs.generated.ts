import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type JobCategory =
  | 'data'
  | 'design'
  | 'engineering'
  | 'finance'
  | 'health'
  | 'legal'
  | 'marketing'
  | 'operations'
  | 'other'
  | 'people'
  | 'product'
  | 'research'
  | 'sales'
  | 'software'
  | 'support';

export type JobContractType =
  | 'freelance'
  | 'full_time'
  | 'part_time'
  | 'stage_internship'
  | 'temporary';

export type JobOfferFilter = {
  contractType?: JobContractType | null | undefined;
  jobCategory?: JobCategory | null | undefined;
  query?: string | null | undefined;
  standId?: number | null | undefined;
  workingMethod?: JobWorkingMethod | null | undefined;
};

export type JobWorkingMethod =
  | 'hybrid'
  | 'on_site'
  | 'remote';

export type JobOfferSummaryFragment = { id: number, jobTitle: string, companyName: string, workLocation: string, contractType: JobContractType, workingMethod: JobWorkingMethod, dueOn: string, promoted: boolean, visible: boolean, isOpen: boolean, isExpired: boolean, appliedAt: string | null, applicants: number | null };

export type JobOffersQueryVariables = Exact<{
  editionId: number;
  filter?: JobOfferFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type JobOffersQuery = { page: { next: string | null, items: Array<{ id: number, jobTitle: string, companyName: string, workLocation: string, contractType: JobContractType, workingMethod: JobWorkingMethod, dueOn: string, promoted: boolean, visible: boolean, isOpen: boolean, isExpired: boolean, appliedAt: string | null, applicants: number | null }> } };

export const JobOfferSummaryFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"JobOfferSummary"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"JobOffer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"jobTitle"}},{"kind":"Field","name":{"kind":"Name","value":"companyName"}},{"kind":"Field","name":{"kind":"Name","value":"workLocation"}},{"kind":"Field","name":{"kind":"Name","value":"contractType"}},{"kind":"Field","name":{"kind":"Name","value":"workingMethod"}},{"kind":"Field","name":{"kind":"Name","value":"dueOn"}},{"kind":"Field","name":{"kind":"Name","value":"promoted"}},{"kind":"Field","name":{"kind":"Name","value":"visible"}},{"kind":"Field","name":{"kind":"Name","value":"isOpen"}},{"kind":"Field","name":{"kind":"Name","value":"isExpired"}},{"kind":"Field","name":{"kind":"Name","value":"appliedAt"}},{"kind":"Field","name":{"kind":"Name","value":"applicants"}}]}}]} as unknown as DocumentNode<JobOfferSummaryFragment, unknown>;
export const JobOffersDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"JobOffers"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"editionId"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"filter"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"JobOfferFilter"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"after"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"page"},"name":{"kind":"Name","value":"jobOffers"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"editionId"},"value":{"kind":"Variable","name":{"kind":"Name","value":"editionId"}}},{"kind":"Argument","name":{"kind":"Name","value":"filter"},"value":{"kind":"Variable","name":{"kind":"Name","value":"filter"}}},{"kind":"Argument","name":{"kind":"Name","value":"after"},"value":{"kind":"Variable","name":{"kind":"Name","value":"after"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"items"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"JobOfferSummary"}}]}},{"kind":"Field","name":{"kind":"Name","value":"next"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"JobOfferSummary"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"JobOffer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"id"}},{"kind":"Field","name":{"kind":"Name","value":"jobTitle"}},{"kind":"Field","name":{"kind":"Name","value":"companyName"}},{"kind":"Field","name":{"kind":"Name","value":"workLocation"}},{"kind":"Field","name":{"kind":"Name","value":"contractType"}},{"kind":"Field","name":{"kind":"Name","value":"workingMethod"}},{"kind":"Field","name":{"kind":"Name","value":"dueOn"}},{"kind":"Field","name":{"kind":"Name","value":"promoted"}},{"kind":"Field","name":{"kind":"Name","value":"visible"}},{"kind":"Field","name":{"kind":"Name","value":"isOpen"}},{"kind":"Field","name":{"kind":"Name","value":"isExpired"}},{"kind":"Field","name":{"kind":"Name","value":"appliedAt"}},{"kind":"Field","name":{"kind":"Name","value":"applicants"}}]}}]} as unknown as DocumentNode<JobOffersQuery, JobOffersQueryVariables>;