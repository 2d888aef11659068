// Every command. Taps, links and tests all change a phone through `apply`.
import { newTable, type Pairing } from '../../rules/registry';
import { type Applied, applyWith, type Handler, type Stamp } from '../apply';
import { takeAttack } from '../links/attacks';
import { keepCharacter, takeCharacter } from '../links/characters';
import { forgetBoard, join, leave } from '../links/join';
import { settleOwnBoard } from '../links/own-board';
import { takeReport } from '../links/reports';
import { keepTable, rulesToCheck, takeTable } from '../links/tables';
import { keepOwnWounds, takeTally } from '../links/tally';
import { goAbove, noteSent } from '../links/versions';
import type { Refusal } from '../refusal';
import type { Snapshot } from '../snapshot';
import {
  copyCharacter,
  createCharacter,
  deleteCharacter,
  discardUnreadable,
  switchTo,
} from './characters';
import { edit } from './edit';
import * as encounters from './encounters';
import { removeFromArmoury, takeIn } from './import';
import * as maps from './maps';
import { perform } from './perform';
import { noteBackup, restore } from './restore';
import { sampleFight } from './sample-fight';
import { seatCharacters, seatCopies, setHidden, unseat } from './seats';
import { moveToTable, switchRules } from './tables';
import { reverse } from './undo';

const HANDLERS = {
  perform,
  edit,
  reverse,
  // Characters and tables
  createCharacter,
  switchTo,
  copyCharacter,
  deleteCharacter,
  moveToTable,
  switchRules,
  // Fights
  ...encounters,
  sampleFight,
  seatCharacters,
  seatCopies,
  setHidden,
  unseat,
  ...maps,
  // Files
  takeIn,
  removeFromArmoury,
  restore,
  noteBackup,
  discardUnreadable,
  // Links
  noteSent,
  goAbove,
  join,
  leave,
  forgetBoard,
  settleOwnBoard,
  takeReport,
  takeTally,
  keepOwnWounds,
  takeAttack,
  takeCharacter,
  keepCharacter,
  takeTable,
  keepTable,
};

type Handlers = typeof HANDLERS;

/** What a player means to do, as plain data. */
export type Intent = {
  [Type in keyof Handlers]: { type: Type } & Omit<Parameters<Handlers[Type]>[1], keyof Stamp>;
}[keyof Handlers];

export type Command = Intent & Stamp;

/** Pure: the same snapshot and command always give the same result. */
export function apply(snapshot: Snapshot, command: Command): Applied | Refusal {
  return applyWith(HANDLERS[command.type] as Handler<unknown>, snapshot, command);
}

/** What must be loaded to apply it, besides the rules of the tables that are stored. */
export function rulesNeededBy(intent: Intent): Pairing[] {
  if (intent.type === 'sampleFight') return [newTable('', intent.damage)];
  if (intent.type === 'join') return [intent.board.table];
  if (intent.type === 'takeTable') return rulesToCheck(intent.table);
  return 'character' in intent ? rulesToCheck(intent.character.table) : [];
}

export function needsArmoury(intent: Intent): boolean {
  if (intent.type === 'reverse')
    return intent.versions?.some(({ kind }) => kind === 'armoury') ?? false;
  return ['takeIn', 'removeFromArmoury', 'restore'].includes(intent.type);
}
