import type { Dialect } from 'kysely';

/** What the hub's copies and the command line say to each other through the database. */
export interface Notice {
  topic: string;
  payload: string;
}

export interface Listener {
  onNotice(notice: Notice): void;
  /** Something may have changed with no notice, as after a write by the command line. */
  onMissed(): void;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  dialect: Dialect;
  /** Reaches the listeners of this process and, where the engine can, of every other. */
  notify(notice: Notice): Promise<void>;
  stopListening(): Promise<void>;
}
