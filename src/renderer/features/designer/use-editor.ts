import { useMemo, useState } from 'react';
import { keepInside } from '#shared/badge/arrange.ts';
import { faceOf, showsOn } from '#shared/badge/template.ts';
import type { BadgeElement, BadgeTemplate, Side } from '#shared/badge/template.ts';
import { LIMITS } from '#shared/limits.ts';

const UNDO_STEPS = 200;
const COPY_OFFSET_MM = 2;

interface Step {
  template: BadgeTemplate;
  selected: number | null;
}

interface History extends Step {
  past: Step[];
  future: Step[];
  /** Changes in a row under one name, such as the moves of a drag, are undone as one. */
  gesture?: string;
}

export interface Editor extends Step {
  element: BadgeElement | undefined;
  /** The side being worked on. */
  side: Side;
  isChanged: boolean;
  isFull: boolean;
  canUndo: boolean;
  canRedo: boolean;
  turnTo(side: Side): void;
  select(index: number | null): void;
  replace(template: BadgeTemplate): void;
  /** These act on the selected element. */
  change(values: Partial<BadgeElement>, gesture?: string): void;
  remove(): void;
  duplicate(): void;
  /** 1 brings it forward, and -1 sends it back. */
  restack(by: 1 | -1): void;
  add(element: BadgeElement): void;
  endGesture(): void;
  undo(): void;
  redo(): void;
}

/** The template being edited, with its selection and its history. */
export function useEditor(saved: BadgeTemplate): Editor {
  const [history, setHistory] = useState<History>({
    template: saved,
    selected: null,
    past: [],
    future: [],
  });
  const [chosenSide, setSide] = useState<Side>('front');
  const { template, selected } = history;
  const side = template.foldOver ? chosenSide : 'front';
  const isChanged = useMemo(() => canonical(template) !== canonical(saved), [template, saved]);

  function edit(next: (step: Step) => Step | null, gesture?: string): void {
    setHistory(({ past, future, gesture: last, ...step }) => {
      const result = next(step);
      if (!result || canonical(result.template) === canonical(step.template))
        return { ...step, past, future, gesture: last };
      const continues = gesture !== undefined && gesture === last;
      const earlier = continues ? past : [...past, step].slice(-UNDO_STEPS);
      return { ...result, past: earlier, future: [], gesture };
    });
  }

  const editSelected = (
    next: (step: Step, element: BadgeElement, index: number) => Step | null,
    gesture?: string,
  ): void =>
    edit((step) => {
      const element = step.template.elements[step.selected ?? -1];
      return element && step.selected !== null ? next(step, element, step.selected) : null;
    }, gesture);

  return {
    template,
    selected,
    element: template.elements[selected ?? -1],
    side,
    isChanged,
    isFull: isFull(template),
    canUndo: history.past.length > 0,
    canRedo: history.future.length > 0,
    turnTo(next) {
      setSide(next);
      setHistory((now) => ({ ...now, selected: null }));
    },
    select(index) {
      const element = template.elements[index ?? -1];
      if (element?.side && !showsOn(element, side)) setSide(element.side);
      setHistory((now) => ({ ...now, selected: index, gesture: undefined }));
    },
    replace: (next) => edit(() => ({ template: next, selected: null })),
    change(values, gesture) {
      if (values.side) setSide(values.side);
      editSelected((step, element, index) => {
        const changed = placed(step.template, { ...element, ...values } as BadgeElement);
        return withElements(step, step.template.elements.with(index, changed), index);
      }, gesture);
    },
    remove: () =>
      editSelected((step, _element, index) =>
        withElements(step, step.template.elements.toSpliced(index, 1), null),
      ),
    duplicate: () =>
      editSelected((step, { x, y, ...rest }) =>
        withAdded(step, { ...rest, x: x + COPY_OFFSET_MM, y: y + COPY_OFFSET_MM }),
      ),
    restack: (by) =>
      editSelected((step, element, index) => {
        const { elements } = step.template;
        const other = elements[index + by];
        if (!other) return null;
        return withElements(
          step,
          elements.with(index, other).with(index + by, element),
          index + by,
        );
      }),
    add: (element) => edit((step) => withAdded(step, element)),
    endGesture: () => setHistory((now) => ({ ...now, gesture: undefined })),
    undo: () => setHistory((now) => travel(now, 'past', 'future')),
    redo: () => setHistory((now) => travel(now, 'future', 'past')),
  };
}

function travel(now: History, from: 'past' | 'future', to: 'past' | 'future'): History {
  const step = now[from].at(-1);
  if (!step) return now;
  const { template, selected } = now;
  const stacks = { [from]: now[from].slice(0, -1), [to]: [...now[to], { template, selected }] };
  return { ...now, ...step, ...stacks, gesture: undefined };
}

/** The same for equal templates, whatever the order of their keys. */
const canonical = (template: BadgeTemplate): string =>
  JSON.stringify(
    template,
    [...new Set([template, ...template.elements].flatMap(Object.keys))].toSorted(),
  );

const isFull = ({ elements }: BadgeTemplate): boolean => elements.length >= LIMITS.templateElements;

const placed = (template: BadgeTemplate, element: BadgeElement): BadgeElement => ({
  ...element,
  ...keepInside(element, faceOf(template)),
});

const withElements = (step: Step, elements: BadgeElement[], selected: number | null): Step => ({
  template: { ...step.template, elements },
  selected,
});

function withAdded(step: Step, element: BadgeElement): Step | null {
  const { elements } = step.template;
  if (isFull(step.template)) return null;
  return withElements(step, [...elements, placed(step.template, element)], elements.length);
}
