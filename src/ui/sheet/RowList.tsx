import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { newId } from '../../store/random';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { reveal } from '../parts/reveal';
import type { Edit } from './sheet-form';

export interface Row {
  id: string;
  name: string;
}

export type SetRow<R> = (change: Partial<R>) => void;

export interface Rows<R extends Row> {
  rows: R[];
  edit: Edit<R[]>;
  /** A new row, which opens for editing. Without it, rows are added from elsewhere. */
  blank?: Omit<R, 'id'>;
  summary: (row: R) => string;
  editor: (row: R, set: SetRow<R>) => ComponentChildren;
}

interface Props<R extends Row> extends Rows<R> {
  title: string;
  note?: string;
  /** What one row is called: "weapon". */
  noun: string;
  /** A control that is at hand without opening the row. */
  beside?: (row: R, set: SetRow<R>) => ComponentChildren;
  /** Under the rows. */
  totals?: ComponentChildren;
  /** Other ways to add one. */
  children?: ComponentChildren;
}

/** Skills, weapons, armour and the like: a line each, which opens to be edited. */
export function RowList<R extends Row>(props: Props<R>): VNode {
  const { noun, rows, edit } = props;
  const [openId, setOpenId] = useState<string>();
  const opened = useRef<HTMLLIElement>(null);
  const shownId = rows.find(({ id }) => id === openId)?.id;
  // A new row opens far above its button, and any row moves up as the one before it closes.
  useLayoutEffect(() => reveal(opened.current), [shownId]);

  const add = (): void => {
    const row = { ...props.blank, id: newId() } as R;
    edit(`${props.title.toLowerCase()}: added one`, (stored) => [...stored, row]);
    setOpenId(row.id);
  };
  const draw = (row: R, index: number): VNode => {
    const name = row.name || `Unnamed ${noun}`;
    const isOpen = row.id === openId;
    const set: SetRow<R> = (change) => {
      const field = 'name' in change ? `the name of ${noun} ${index + 1}` : name;
      edit(field, (stored) =>
        stored.map((old) => (old.id === row.id ? { ...old, ...change } : old)),
      );
    };
    const remove = (): void =>
      edit(`${name}: removed`, (stored) => stored.filter(({ id }) => id !== row.id));
    return (
      <li key={row.id} ref={isOpen ? opened : null}>
        <button
          type="button"
          class="item"
          aria-expanded={isOpen}
          onClick={() => setOpenId(isOpen ? undefined : row.id)}
        >
          <b>{name}</b> <span class="note">{props.summary(row)}</span>
        </button>
        {props.beside?.(row, set)}
        {isOpen && (
          <div class="drawer">
            {props.editor(row, set)}
            <div class="buttons">
              <Button onClick={remove}>Remove</Button>
              {index > 0 && (
                <Button
                  onClick={() => edit(`${name}: moved up`, (stored) => movedUp(stored, row.id))}
                >
                  Move up
                </Button>
              )}
              <Button onClick={() => setOpenId(undefined)}>Done</Button>
            </div>
          </div>
        )}
      </li>
    );
  };

  return (
    <Card title={props.title} note={props.note}>
      {rows.length > 0 && <ul class="list">{rows.map(draw)}</ul>}
      {props.totals}
      {props.blank && (
        <div class="stack adding">
          {props.children}
          <Button onClick={add}>Add {noun}</Button>
        </div>
      )}
    </Card>
  );
}

function movedUp<R extends Row>(rows: R[], id: string): R[] {
  const index = rows.findIndex((row) => row.id === id);
  if (index < 1) return rows;
  return rows.toSpliced(index - 1, 2, ...rows.slice(index - 1, index + 1).toReversed());
}
