// Several actions in one turn, under the plain order and hex phases.

import { asPlayed } from '../../contracts/guide';
import type { Table } from '../../contracts/table';
import { chosen, type Option } from '../../core/option';
import { type Term, term } from '../../core/workings';
import type { Deed } from '../scene';
import { isAutomatic } from '../sheet/weapons';
import type { Firing } from './stored';

const PENALTY = -3;

export const FURTHER_ACTIONS: Option<'flat' | 'adding'> = {
  id: 'furtherActions',
  label: 'Further actions',
  effect: 'Each action after a turn’s first is at −3. Some tables make the third −6, and so on.',
  choices: [
    { id: 'flat', label: 'Flat' },
    { id: 'adding', label: 'Adding up' },
  ],
};

export interface ActionsTaken {
  actions: number;
  firing?: Firing | undefined;
}

/** The tally once the deed is done. Shots up to a semi-automatic's ROF are one action. */
export function tallied({ actions, firing }: ActionsTaken, deed: Deed): ActionsTaken {
  const isShot = deed.kind === 'attack' && deed.weapon.kind === 'gun' && deed.mode === 'single';
  if (!isShot || isAutomatic(deed.weapon)) return { actions: actions + 1, firing: undefined };

  const { id, rateOfFire } = deed.weapon;
  const goesOn = firing?.weapon === id;
  const left = (goesOn ? firing.left : rateOfFire) - 1;
  return {
    actions: goesOn ? actions : actions + 1,
    firing: left > 0 ? { weapon: id, left } : undefined,
  };
}

/** `action` counts from 1. */
export function furtherAction(table: Table, action: number): Term {
  const earlier = action - 1;
  const times = chosen(table, FURTHER_ACTIONS) === 'flat' ? Math.min(1, earlier) : earlier;
  return term('Further action', times > 0 ? times * PENALTY : 0);
}

export function furtherActionWords(table: Table): string {
  const penalty = asPlayed(table, FURTHER_ACTIONS, {
    flat: 'Each action after the first is at −3.',
    adding: 'The second action is at −3, the third at −6, and so on.',
  });
  return `${penalty} Shots in a row from a semi-automatic, up to its ROF, are one action.`;
}
