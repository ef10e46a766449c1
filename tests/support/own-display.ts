// Each worker has a screen of its own, since a window must have the focus and the keyboard.
import { afterAll } from 'vitest';
import startDisplay from './display.ts';

afterAll(await startDisplay());
