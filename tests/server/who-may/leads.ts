import type { WhoMay } from '#support/who-may.ts';

export default [] satisfies WhoMay;
