import { z } from 'zod';
import { emailInput, requiredText, text } from './inputs.ts';
import { LIMITS } from './limits.ts';
import { isLoopback } from './network.ts';
import { isSafeAddress, SOURCE_LIMITS } from './sources.ts';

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
  /** Left out, the provider's own limit or else a cautious one. */
  perMinute: z.int().min(10).max(10_000).nullish(),
  /** With this, `password` is an OAuth 2 refresh token. */
  tokenUrl: text(SOURCE_LIMITS.url)
    .trim()
    .refine((url) => url === '' || isSafeAddress(url), 'error.unsafe_address')
    .nullish(),
  clientId: text(LIMITS.email).trim().nullish(),
  clientSecret: text(LIMITS.token).nullish(),
  /** The certificate of a private authority, as PEM. */
  authority: text(20_000)
    .trim()
    .regex(/^$|-----BEGIN CERTIFICATE-----/, 'error.not_pem')
    .nullish(),
});
export type MailServer = z.infer<typeof mailServerInput>;

/** Microsoft allows 30 mails a minute. Google states only a daily quota. */
export const MAIL_PRESETS = [
  {
    name: 'Gmail',
    mailHost: 'smtp.gmail.com',
    perMinute: 60,
    tokenUrl: 'https://oauth2.googleapis.com/token',
  },
  {
    name: 'Microsoft 365',
    mailHost: 'smtp.office365.com',
    perMinute: 30,
    tokenUrl: 'https://login.microsoftonline.com/organizations/oauth2/v2.0/token',
  },
];
const USUAL_PACE = 120;

/** Null for a relay on this computer, which has a queue of its own. */
export const paceOf = ({
  mailHost,
  perMinute,
}: Pick<MailServer, 'mailHost' | 'perMinute'>): number | null =>
  perMinute ??
  MAIL_PRESETS.find((preset) => preset.mailHost === mailHost.toLowerCase())?.perMinute ??
  (isLoopback(mailHost) ? null : USUAL_PACE);

export const MAIL_TROUBLES = ['quota', 'login', 'unreachable', 'test'] as const;
export type MailTroubleKind = (typeof MAIL_TROUBLES)[number];
