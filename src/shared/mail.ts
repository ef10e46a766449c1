import { z } from 'zod';
import { emailInput, requiredText, text } from './inputs.ts';
import { LIMITS } from './limits.ts';

export const MAIL_SECURITIES = ['starttls', 'tls', 'none'] as const;
export const USUAL_MAIL_PORT = { starttls: 587, tls: 465, none: 25 } as const;

const port = 'error.mail_port';

export const mailServerInput = z.object({
  mailHost: requiredText(LIMITS.host).regex(/^[\w.:-]+$/),
  port: z.int(port).min(1, port).max(65_535, port),
  security: z.enum(MAIL_SECURITIES),
  mailUser: text(LIMITS.email).trim(),
  /** Left out, the stored one stays. Some providers' keys are far longer than a password. */
  password: text(LIMITS.token).nullish(),
  sender: emailInput,
});
export type MailServer = z.infer<typeof mailServerInput>;
