import type { TFunction } from 'i18next';
import { CONTRACT_TYPES, JOB_CATEGORIES, WORKING_METHODS } from '#shared/placement.ts';

export const CHOICE_NAMES = ['jobCategory', 'contractType', 'workingMethod'] as const;
export type ChoiceName = (typeof CHOICE_NAMES)[number];

export const TYPING_PAUSE_MS = 250;

export const choicesOf = (
  t: TFunction,
): Record<ChoiceName, { value: string; label: string }[]> => ({
  jobCategory: JOB_CATEGORIES.map((value) => ({
    value,
    label: t(`placement.jobCategory.${value}`),
  })),
  contractType: CONTRACT_TYPES.map((value) => ({
    value,
    label: t(`placement.contractType.${value}`),
  })),
  workingMethod: WORKING_METHODS.map((value) => ({
    value,
    label: t(`placement.workingMethod.${value}`),
  })),
});
