// Stat blocks, one or several, as people type them.
import type { ArmouryItem } from '../../../game/armoury';
import type { Arrival } from '../arrival';
import { MAX_CHARACTERS, type Refused, refused, TOO_MANY_CHARACTERS } from '../documents';
import type { Haul } from '../haul';
import { Remarks } from '../remarks';
import { cyberpunkArrival } from './cyberpunk';
import { fuzionArrival } from './fuzion';
import { linesIn } from './lines';
import { type Block, blocksIn } from './split';
import { Stock } from './stock';

export const MAX_BLOCK_TEXT = 300_000;
const MAX_LINES = 10_000;
/** Enough lines of a longer text to tell whether it holds blocks at all. */
const SAMPLE = 200;
const TOO_LONG = `It is longer than ${MAX_BLOCK_TEXT.toLocaleString('en')} characters or ${MAX_LINES.toLocaleString('en')} lines, the most that is read as stat blocks.`;

const OTHER_GAMES = {
  red: 'a Cyberpunk RED stat block. Firefight plays Cyberpunk 2020 and Fuzion, whose numbers differ.',
  other: 'a stat block of another game than Cyberpunk 2020 or Fuzion.',
};

/** Undefined where the text has no stats. */
export function readBlocks(
  text: string,
  armoury: Iterable<ArmouryItem> = [],
): Haul | Refused | undefined {
  const lines = text.slice(0, MAX_BLOCK_TEXT).split(/\r\n?|[\n\u2028\u2029]/, MAX_LINES + 1);
  const isTooLong = text.length > MAX_BLOCK_TEXT || lines.length > MAX_LINES;
  const blocks = blocksIn(linesIn(isTooLong ? lines.slice(0, SAMPLE) : lines));
  if (blocks.length === 0) return undefined;
  if (isTooLong) return refused(TOO_LONG);
  if (blocks.length > MAX_CHARACTERS) return refused(TOO_MANY_CHARACTERS);

  const remarks = new Remarks();
  const characters: Arrival[] = [];
  const stock = new Stock(armoury);
  let refusal = '';
  for (const block of blocks) {
    const game = gameOf(block);
    if (game === 'cyberpunk') characters.push(cyberpunkArrival(block, stock));
    else if (game === 'total' || game === 'instant')
      characters.push(fuzionArrival(block, game, stock));
    else {
      refusal ||= `It is ${OTHER_GAMES[game]}`;
      remarks.leftOut.push(`${block.name.slice(0, 80) || 'One block'} is ${OTHER_GAMES[game]}`);
    }
  }
  return characters.length > 0
    ? { type: 'haul', characters, items: [], remarks }
    : refused(refusal);
}

function gameOf({ stats }: Block): 'cyberpunk' | 'total' | 'instant' | keyof typeof OTHER_GAMES {
  const has = (...names: string[]): boolean => names.some((name) => stats.has(name));
  if (has('ATTR')) return 'cyberpunk';
  if (has('Mental') && has('Physical')) return 'instant';
  if (has('PRE') || (has('WILL') && has('CON', 'STR'))) return 'total';
  if (has('CON', 'STR')) return 'other';
  return has('DEX', 'WILL') ? 'red' : 'cyberpunk';
}
