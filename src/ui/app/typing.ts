// When typing is stored, and how much of it is one undo.
import type { Intent } from '../../game/commands';
import { newId } from '../../store/random';
import { keepUntilStored, run } from './run';
import { Signal } from './signal';

export type EditIntent = Extract<Intent, { type: 'edit' }>;

/** Typing that is one undo: until a tap, a move to another field, or a long pause. */
interface Spell {
  id: string;
  time: number;
  /** Into a `data-number` field, where the next key may have all of it refused. */
  isNumber: boolean;
  /** The record as the spell found it. */
  found?: unknown;
}

const SPELL_PAUSE_MS = 5000;
const NUMBER_PAUSE_MS = 700;

let spell: Spell | undefined;
let pause: ReturnType<typeof setTimeout> | undefined;

/** A number that is still being typed. It is on show, but not stored: 3 may be the start of 35. */
export const held = new Signal<EditIntent | undefined>(undefined);

export function currentSpell(): Spell | undefined {
  return spell;
}

/** In place of what was held. It is stored once the typist pauses or moves on. */
export function hold(edit: EditIntent): void {
  clearTimeout(pause);
  pause = setTimeout(release, NUMBER_PAUSE_MS);
  held.set(edit.patches.length > 0 ? edit : undefined);
}

export function release(): void {
  if (held.value) run(held.value);
  held.set(undefined);
}

function noteTyping({ timeStamp: time, target }: Event): void {
  const isNumber = (target as Element).matches('[data-number]');
  const goesOn = spell && time - spell.time < SPELL_PAUSE_MS;
  spell = { id: newId(), ...(goesOn && spell), time, isNumber };
}

function endSpell(): void {
  release();
  spell = undefined;
}

/** A page that is going away may not last until the write is done. */
function leave(): void {
  if (!held.value) return;
  keepUntilStored();
  release();
}

addEventListener('input', noteTyping, true);
addEventListener('change', release, true);
for (const type of ['click', 'focusin']) addEventListener(type, endSpell, true);
for (const type of ['pagehide', 'visibilitychange']) addEventListener(type, leave, true);
