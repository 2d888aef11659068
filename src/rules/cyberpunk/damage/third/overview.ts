import { bonusesTo } from '../../../common/effects';
import { figure } from '../../../core/shapes';
import { sum, term } from '../../../core/workings';
import { cyberlimbsOf, limbsInUse, withCyberlimbs, withLimbsOutOfUse } from '../../cyberware/limbs';
import type { CyberpunkRules } from '../../scene';
import { byLocation, layersAt } from '../../sheet/armour';
import { senseTerms } from '../../sheet/skills';
import { initiativeModifier, reaction, saveBases, stat } from '../../sheet/stats';
import { armourValue } from './armour-value';
import { FULL_DEFENCE, ROUNDING } from './options';
import { damageTrack, markByHand, statusOf, stunSave, woundPenalty, woundsOf } from './wounds';

type Later =
  | 'attack'
  | 'takeHit'
  | 'blastHit'
  | 'blastValues'
  | 'resistance'
  | 'stunSave'
  | 'weapons'
  | 'panels'
  | 'upkeep';

/** All that the Play screen shows. It is apart from the actions, which can load after it. */
export const overview: Omit<CyberpunkRules, Later> = {
  options: [ROUNDING, FULL_DEFENCE],
  charts: [],
  woundPenalty,
  limbs: limbsInUse,
  stat,
  status: (fighter) => withLimbsOutOfUse(fighter, statusOf(woundsOf(fighter))),
  luck: (fighter) => stat(fighter, 'LUCK').value,
  body: (fighter, table) =>
    withCyberlimbs(cyberlimbsOf(fighter), {
      title: 'AV',
      armour: byLocation((at) => armourValue(layersAt(fighter, at), table).value),
    }),
  tracks: ({ actor }) => [{ track: damageTrack(woundsOf(actor).boxes), mark: markByHand(actor) }],

  figures({ actor }) {
    const { boxes } = woundsOf(actor);
    const penalty = sum('Wound penalty', term('−1 for each box marked', woundPenalty(actor).value));
    return [
      figure(reaction(actor)),
      figure(initiativeModifier(actor)),
      { ...figure(penalty), warning: boxes > 0 },
      { ...figure(stunSave(saveBases(actor), boxes)), prefix: '≤' },
    ];
  },

  initiativeTerms: (fighter) => [
    reaction(fighter),
    ...senseTerms(fighter),
    ...bonusesTo(fighter, 'initiative'),
    woundPenalty(fighter),
  ],
};
