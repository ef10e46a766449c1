import 'i18next';
import type { en } from '#shared/generated/texts.ts';

// Makes a wrong key a type error.
declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}
