// In two sets of the promised calls, a word such as `once-a-day` travels as `once_a_day`.
type Swap<
  Word extends string,
  From extends string,
  To extends string,
> = Word extends `${infer Head}${From}${infer Rest}` ? `${Head}${To}${Swap<Rest, From, To>}` : Word;

export const toEnum = <Word extends string>(word: Word): Swap<Word, '-', '_'> =>
  word.replaceAll('-', '_') as Swap<Word, '-', '_'>;

export const fromEnum = <Name extends string>(name: Name): Swap<Name, '_', '-'> =>
  name.replaceAll('_', '-') as Swap<Name, '_', '-'>;
