const ENTRY = /^\[([\d :.-]+)\] \[(\w+)\] +(\w*Error\b|Started$)?/;
const FRAME = /\bat (?:async )?(?:[\w.<>]+ \()?[^\s()]*[/\\]([\w.-]+\.[cm]?[jt]s:\d+)/g;
const CODE = /\b(error\.[a-z_]+|SQLITE_[A-Z_]+)\b/g;
const MOST_ENTRIES = 200;

export interface LogEntry {
  at: string;
  level: string;
  kind: string | null;
  codes: string[];
  /** File and line, without the folder, which may bear the user's name. */
  frames: string[];
}

/** When and where things failed, with none of the messages, which may quote a guest's details. */
export function outlineOf(log: string): LogEntry[] {
  const found = (text: string, pattern: RegExp): string[] =>
    Array.from(text.matchAll(pattern), ([, word = '']) => word);
  return log
    .split(/\r?\n(?=\[\d{4}-)/)
    .slice(-MOST_ENTRIES)
    .flatMap((entry) => {
      const [, at, level = '', kind = null] = ENTRY.exec(entry.trim()) ?? [];
      return at ? { at, level, kind, codes: found(entry, CODE), frames: found(entry, FRAME) } : [];
    });
}
