// The entry point of the pool's threads.
export { perform as default } from './pool.ts';
