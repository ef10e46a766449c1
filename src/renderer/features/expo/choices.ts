export interface Named {
  id: number;
  name: string;
}

export const choicesOf = (list: Named[]): { value: string; label: string }[] =>
  list.map(({ id, name }) => ({ value: String(id), label: name }));

export const nameIn = (list: Named[], id: number | null): string | undefined =>
  list.find((item) => item.id === id)?.name;

export const joined = (...parts: (string | null | undefined | false)[]): string =>
  parts.filter(Boolean).join(' · ');
