import { asPlayed, type Guide } from '../../../contracts/guide';
import { diceName, inPlaceOfDice } from '../../check';
import { playsMultiplier } from '../../options';
import { BOUGHT_POINTS, CP_A_POINT, isRolled } from './points';

export const guide: Guide = {
  source: '“Multiplier damage resolution for the Fuzion system”, a fan-written plug-in',
  topics: (table) => [
    {
      title: 'The initiative pool',
      paragraphs: [
        `Each turn you have ${isRolled(table) ? '4 + d6' : '8'} + WILL + REF points, and 2 more for each level of Combat Reflexes.`,
        asPlayed(table, BOUGHT_POINTS, {
          off: 'This table does not let more be bought.',
          on: `More can be bought, at ${CP_A_POINT} CP each.`,
        }),
        'Take the cost of your planned action from your points. The highest goes first, and pays then. A tie goes to whoever defended last, and otherwise round the table from the last to act.',
        'The turn ends when all have passed or none can pay. Unspent points are kept for the next turn, 3 at most. A long action, or a defence that you cannot pay for, is a debt on the next turn.',
      ],
      table: [
        ['Action', 'Points'],
        ['Evade or parry', '2'],
        ['Change a declared plan', '2'],
        ['Attack', '4'],
        ['Full phase, such as a reload', '6'],
        ['Full turn', '12'],
      ],
    },
    {
      title: 'Rushing and forcing an opening',
      paragraphs: [
        `An attack can be cut by up to 2 points and a defence by 1. Each point is −2 to the roll${playsMultiplier(table) ? '' : ', and takes 1 off the attack’s DC'}.`,
        'A 2-point attack can force an opening at any location, at −4 or the called shot’s penalty, whichever is worse.',
      ],
    },
    {
      title: 'Reactions and ripostes',
      paragraphs: [
        'Once someone acts, others may react, highest points first; the target counts 1 more. You may defend someone else. Reacting is not a change of plan.',
        `Our stand-in: with no reaction your defence is DEX + ${inPlaceOfDice(table).value}. A paid one is ${diceName(table)} + Evade and its stat, or your best close-combat skill and its stat to parry. It succeeds if the attack misses.`,
        'A successful parry takes 2 off your next action if it is an attack on that opponent, and an evasion takes 1. Discounts do not stack, but can make it free. One lapses when either of you goes down.',
      ],
    },
  ],
};
