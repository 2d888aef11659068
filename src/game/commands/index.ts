// Every command. Taps, links and tests all change a phone through `apply`.

import { newTable, type Pairing } from '../../rules/registry';
import { type Applied, applyWith, type Handler, type Stamp } from '../apply';
import { takeAttack } from '../links/attacks';
import { keepCharacter, takeCharacter } from '../links/characters';
import { keepTable, rulesToCheck, takeTable } from '../links/tables';
import type { Refusal } from '../refusal';
import { attend, takeReport } from '../sharing/attend';
import { goLive, setRemoved, share, stopLive, turnAway } from '../sharing/hosting';
import { forgetBoard, goAhead, join, leave, playAs, setConnected } from '../sharing/join';
import { noteRivalBoard, takeOverTable } from '../sharing/own-board';
import { matchIncoming, noteRival, takeBoard, takeOverSeat } from '../sharing/take-board';
import { admit, takeStandInsSeat } from '../sharing/take-report';
import { decide, withdraw } from '../sharing/waiting';
import type { Snapshot } from '../snapshot';
import {
  copyCharacter,
  createCharacter,
  deleteCharacter,
  discardUnreadable,
  setPortrait,
  switchTo,
} from './characters';
import { edit } from './edit';
import * as encounters from './encounters';
import { removeFromArmoury, takeIn } from './import';
import * as maps from './maps';
import { perform } from './perform';
import { awardPoints, copyEncounter } from './reruns';
import { noteBackup, restore } from './restore';
import { sampleFight } from './sample-fight';
import { seatCharacters, seatCopies, seatNpcs, setGroup, setHidden, unseat } from './seats';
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
  setPortrait,
  deleteCharacter,
  moveToTable,
  switchRules,
  // Fights
  ...encounters,
  sampleFight,
  seatCharacters,
  seatCopies,
  seatNpcs,
  setHidden,
  setGroup,
  copyEncounter,
  awardPoints,
  unseat,
  ...maps,
  // Files
  takeIn,
  removeFromArmoury,
  restore,
  noteBackup,
  discardUnreadable,
  // A referee whom others join
  share,
  goLive,
  stopLive,
  takeReport,
  admit,
  takeStandInsSeat,
  attend,
  decide,
  withdraw,
  setRemoved,
  turnAway,
  noteRivalBoard,
  takeOverTable,
  // A player who has joined
  join,
  playAs,
  leave,
  forgetBoard,
  setConnected,
  goAhead,
  takeBoard,
  matchIncoming,
  noteRival,
  takeOverSeat,
  // Other links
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
  if (intent.type === 'takeBoard') return [intent.board.table];
  if (intent.type === 'join') return 'board' in intent.door ? [intent.door.board.table] : [];
  if (intent.type === 'takeTable') return rulesToCheck(intent.table);
  return 'character' in intent ? rulesToCheck(intent.character.table) : [];
}

export function needsArmoury(intent: Intent): boolean {
  if (intent.type === 'reverse')
    return intent.versions?.some(({ kind }) => kind === 'armoury') ?? false;
  return ['takeIn', 'removeFromArmoury', 'restore'].includes(intent.type);
}
