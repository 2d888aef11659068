import type { Topic } from '../contracts/guide';
import { signed } from '../core/numbers';
import { COVER } from './attack/cover';
import { CALLED_SHOT, MODIFIERS } from './attack/modifiers';
import { MELEE_TOPICS } from './melee/guide';

/** How far each range band goes. */
export const REACH = {
  pointBlank: '1 m',
  short: '¼ range',
  medium: '½ range',
  long: 'range',
  extreme: '2 × range',
};

/** What both Cyberpunk damage systems take from the base game. */
export const BASE_TOPICS: Topic[] = [
  {
    title: 'Criticals, fumbles and Luck',
    paragraphs: [
      'On an attack or skill roll, a 10 adds one more d10 and a 1 fails. A fumbled attack rolls again: 1–4 nothing more, 5 dropped, 6 goes off, 7 jams, 8 hits you, 9–10 hits an ally.',
      'A gun only goes off or jams if a d10 is at or under 3 (very reliable), 5 (standard) or 8 (unreliable). An automatic skips the table and makes that roll for a jam, which takes 1d6 turns to clear.',
      'Luck declared before a roll adds 1 a point. Refill it for each game night.',
    ],
  },
  {
    title: 'Locations',
    paragraphs: [
      'On a d10: 1 head, 2–4 torso, 5 right arm, 6 left arm, 7–8 right leg, 9–10 left leg.',
    ],
  },
  {
    title: 'To-hit modifiers',
    paragraphs: [
      'A burst is +3 at the second and third range bands. Sights are set on the weapon. Full auto takes no aim or scope, and a snap shot no laser either.',
    ],
    table: [
      ['Situation', 'Modifier'],
      ...MODIFIERS.map(({ name, value }) => [name, signed(value)]),
      [CALLED_SHOT.label, signed(CALLED_SHOT.value)],
    ],
  },
  {
    title: 'Blasts without a map',
    paragraphs: [
      'Roll at the spot. A miss lands d10 metres off, and still catches the target within the radius: grenade 5 m, rocket 4, missile 6, mine or Molotov 2.',
    ],
  },
  ...MELEE_TOPICS,
  {
    title: 'Cyberlimbs',
    paragraphs: [
      'What gets through the armour adds up on the limb, with no BTM, no wound and no save. A useless limb counts as lost until it is mended. Reinforced joints add 5 to both numbers.',
      'Under FNFF the Third, as a stand-in, the limb takes 4 points for each box that the hit would have marked before BTM.',
    ],
    table: [
      ['Limb', 'Useless, destroyed', 'Punch, kick or crush'],
      ['Standard', '20, 30', '1d6, 2d6'],
      ['Thickened myomar', '25, 35', '2d6, 4d6'],
      ['Hydraulic rams', '30, 40', '3d6, 6d6'],
    ],
  },
  {
    title: 'Cyberware and Humanity',
    paragraphs: [
      'Humanity is EMP × 10, less the cost of each item. Each full 10 lost is −1 EMP.',
      'A chip’s level stands in place of your own. A linear frame’s strength is for the melee bonus and lifting: BTM and saves keep your BODY. Only one kind of speedware acts at a time.',
      'What is triggered counts down with each new turn. Combat Sense adds to Awareness.',
    ],
  },
  {
    title: 'Cover',
    paragraphs: ['Cover is one more layer of armour.'],
    table: [['Cover', 'SP'], ...COVER.slice(1).map(([sp, example]) => [example, `${sp}`])],
  },
];
