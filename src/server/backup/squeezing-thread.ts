import { inThread } from '#server/platform/pool.ts';
import { squeeze } from './archive.ts';

export const squeezeInThread = inThread(import.meta.url, squeeze);
