import { config } from 'zod';

// Zod tries `eval` when its first schema is made, which the content policy reports as an attack.
config({ jitless: true });
