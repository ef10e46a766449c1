import { Skeleton } from '@mantine/core';
import { useRef, useState } from 'react';
import type { CSSProperties, DOMAttributes, KeyboardEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { drag, magnetsOf, type Dragged, type Grip } from '#shared/badge/arrange.ts';
import { faceOf, showsOn, type Box } from '#shared/badge/template.ts';
import { elementName } from './designs.ts';
import classes from './Stage.module.css';
import type { Editor } from './use-editor.ts';
import type { Preview } from './use-preview.ts';

const SNAP_PIXELS = 6;
/** A press that strays less than this is a click, and moves nothing. */
const CLICK_PIXELS = 3;
const STEP_MM = { plain: 0.5, fine: 0.1 };

const ARROWS: Record<string, { x: number; y: number }> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const THIRDS = [-1, 0, 1] as const;
const GRIPS = THIRDS.flatMap((y) => THIRDS.map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

const cursorOf = ({ x, y }: (typeof GRIPS)[number]): string =>
  `${['n', '', 's'][y + 1]}${['w', '', 'e'][x + 1]}-resize`;

interface Props {
  editor: Editor;
  preview: Preview | undefined;
  columns: string[];
  snaps: boolean;
  /** The id of the text that explains the keys. */
  help: string;
  /** Takes the keyboard to the selected element's properties, which Tab would reach only through the others. */
  onOpen: () => void;
}

/** The badge as it will print, with a handle laid over each element. */
export function Stage({ editor, preview, columns, snaps, help, onOpen }: Props): ReactNode {
  const { t } = useTranslation();
  const { template, selected, side } = editor;
  const face = faceOf(template);
  const faceNode = useRef<HTMLDivElement>(null);
  const held = useRef<{ box: Box; x: number; y: number; moved: boolean }>(null);
  const [guides, setGuides] = useState<Dragged['guides']>({});

  const across = (mm: number): string => `${(mm / face.width) * 100}%`;
  const down = (mm: number): string => `${(mm / face.height) * 100}%`;
  const place = ({ x, y, width, height }: Box): CSSProperties => ({
    left: across(x),
    top: down(y),
    width: across(width),
    height: down(height),
  });

  const dragging = (index: number, box: Box, grip: Grip): DOMAttributes<HTMLElement> => ({
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      editor.select(index);
      // A finger first selects, so that it can still scroll the page across the badge.
      if (event.pointerType === 'touch' && index !== selected) return;
      held.current = { box, x: event.clientX, y: event.clientY, moved: false };
    },
    onPointerMove(event) {
      const start = held.current;
      if (!start || !faceNode.current) return;
      const [x, y] = [event.clientX - start.x, event.clientY - start.y];
      start.moved ||= Math.hypot(x, y) > CLICK_PIXELS;
      if (!start.moved) return;
      const mm = face.width / faceNode.current.clientWidth;
      const others = template.elements.filter((other, at) => at !== index && showsOn(other, side));
      const magnets =
        snaps && !event.altKey ? magnetsOf(face, others, SNAP_PIXELS * mm) : undefined;
      const result = drag(start.box, grip, { x: x * mm, y: y * mm }, face, magnets);
      editor.change(result.box, 'drag');
      setGuides(result.guides);
    },
    onLostPointerCapture() {
      held.current = null;
      editor.endGesture();
      setGuides({});
    },
  });

  function onKeyDown(event: KeyboardEvent, box: Box): void {
    const arrow = ARROWS[event.key];
    const command = event.ctrlKey || event.metaKey;
    if (arrow) {
      const step = command ? STEP_MM.fine : STEP_MM.plain;
      const by = { x: arrow.x * step, y: arrow.y * step };
      editor.change(drag(box, event.shiftKey ? { x: 1, y: 1 } : 'move', by, face).box, event.key);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      faceNode.current?.focus();
      editor.remove();
    } else if (event.key === 'Escape') {
      faceNode.current?.focus();
      editor.select(null);
    } else if (command && event.key.toLowerCase() === 'd') editor.duplicate();
    else if (event.key === 'Enter') onOpen();
    else if (event.key === 'PageUp') editor.restack(1);
    else if (event.key === 'PageDown') editor.restack(-1);
    else return;
    event.preventDefault();
  }

  /** The keyboard stays with the selected element when that is copied or restacked. */
  function followSelection(node: HTMLButtonElement | null): void {
    const focused = document.activeElement;
    if (node && focused !== node && focused?.parentElement === node.parentElement) node.focus();
  }

  const troubled = preview?.problems.map(({ element }) => element) ?? [];
  const chosen = editor.element;
  return (
    <div className={classes.desk}>
      <div
        className={classes.stock}
        style={{ '--proportion': template.width / template.height } as CSSProperties}
        data-side={side}
        data-folds={template.foldOver || undefined}
        aria-busy={preview?.template !== template}
      >
        {preview ? (
          <img src={preview.picture} alt={t('designer.preview')} />
        ) : (
          <Skeleton pos="absolute" inset={0} radius={0} />
        )}
        {template.foldOver && <div className={classes.otherFace} />}
        <div
          ref={faceNode}
          className={classes.face}
          tabIndex={-1}
          onPointerDown={(event) => event.target === event.currentTarget && editor.select(null)}
        >
          {template.elements.map(
            (element, index) =>
              showsOn(element, side) && (
                <button
                  key={index}
                  ref={index === selected ? followSelection : undefined}
                  type="button"
                  className={classes.element}
                  style={place(element)}
                  aria-label={elementName(t, element, columns)}
                  aria-describedby={help}
                  aria-pressed={index === selected}
                  data-problem={troubled.includes(index) || undefined}
                  onFocus={() => editor.select(index)}
                  onKeyDown={(event) => onKeyDown(event, element)}
                  {...dragging(index, element, 'move')}
                />
              ),
          )}
          {chosen && selected !== null && showsOn(chosen, side) && (
            <div className={classes.grips} style={place(chosen)} aria-hidden>
              {GRIPS.map((grip) => (
                <span
                  key={cursorOf(grip)}
                  role="presentation"
                  className={classes.grip}
                  data-grip={cursorOf(grip)}
                  style={{
                    left: `${50 + grip.x * 50}%`,
                    top: `${50 + grip.y * 50}%`,
                    cursor: cursorOf(grip),
                  }}
                  onMouseDown={(event) => event.preventDefault()}
                  {...dragging(selected, chosen, grip)}
                />
              ))}
            </div>
          )}
          {guides.x !== undefined && (
            <div className={classes.guide} style={{ left: across(guides.x), width: 1 }} />
          )}
          {guides.y !== undefined && (
            <div className={classes.guide} style={{ top: down(guides.y), height: 1 }} />
          )}
        </div>
      </div>
    </div>
  );
}
