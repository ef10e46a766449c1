import type { ParseKeys } from 'i18next';
import type { z } from 'zod';

export type RefusalCode = Extract<ParseKeys, `error.${string}`>;
export type RefusalParams = Record<string, string | number>;

/**
 * A "no" that is meant for a person. The code is stable, is what the API sends as the error's
 * message, and is the key of the translated text. Any other error is a fault and is never shown.
 */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly params: RefusalParams;

  constructor(code: RefusalCode, params: RefusalParams = {}) {
    super(code);
    this.name = 'Refusal';
    this.code = code;
    this.params = params;
  }
}

/** A refusal as it crosses a thread, a process or the network. */
export interface RefusalData {
  code: RefusalCode;
  params: RefusalParams;
}

export type Outcome<T> = { ok: true; value: T } | ({ ok: false } & RefusalData);

/** Runs `work` for a caller on the other side of a boundary. Faults are logged and masked. */
export async function toOutcome<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, code: error.code, params: error.params };
    console.error(error);
    return { ok: false, code: 'error.unexpected', params: {} };
  }
}

/** What an HTTP server answers a failed request with. Faults are logged and masked. */
export function refusalOfRequest(
  error: Error & { statusCode?: number },
  report: (fault: Error) => void = console.error,
): Refusal {
  if (error instanceof Refusal) return error;
  if (error.statusCode === 413) return new Refusal('error.request_too_large');
  if ((error.statusCode ?? 500) < 500) return new Refusal('error.invalid_request');
  report(error);
  return new Refusal('error.unexpected');
}

export function fromOutcome<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Refusal(outcome.code, outcome.params);
  return outcome.value;
}

export function isRefusalCode(message: string): message is RefusalCode {
  return /^error\.[a-z_]+$/.test(message);
}

/** Says why a value does not fit its schema. A schema may name its own refusal as its message. */
export function refusalFor(issue: z.core.$ZodIssue): Refusal {
  const field = issue.path.findLast((part) => typeof part === 'string') ?? 'input';
  if (isRefusalCode(issue.message)) return new Refusal(issue.message, { field });
  if (issue.code === 'too_big') {
    return new Refusal('error.too_long', { field, max: Number(issue.maximum) });
  }
  if (issue.code === 'too_small' && issue.origin === 'string') {
    const min = Number(issue.minimum);
    return new Refusal(min === 1 ? 'error.required' : 'error.too_short', { field, min });
  }
  return new Refusal('error.invalid_input', { field });
}

export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw issue ? refusalFor(issue) : result.error;
}
