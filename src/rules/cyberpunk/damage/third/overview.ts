import { bonusesTo } from '../../../common/effects';
import { figure } from '../../../core/shapes';
import { sum, term } from '../../../core/workings';
import { cyberlimbsOf, limbsInUse, withCyberlimbs, withLimbsOutOfUse } from '../../cyberware/limbs';
import type { CyberpunkRules } from '../../scene';
import { byLocation, layersAt } from '../../sheet/armour';
import { senseTerms } from '../../sheet/skills';
import { initiativeModifier, reaction, saveBases, stat } from '../../sheet/stats';
import { weaponsInHand } from '../../sheet/weapons';
import { FULL_DEFENCE, ROUNDING } from './options';
import { panels } from './panels';
import { armourValue, weaponPf } from './penetration';
import { markByHand, saveAction } from './recovery';
import { damageTrack, statusOf, stunSave, woundPenalty, woundsOf } from './wounds';

/** All that the Play screen shows. It is apart from the attacks, which can load after it. */
export const overview: Omit<
  CyberpunkRules,
  'attack' | 'takeHit' | 'blastHit' | 'blastValues' | 'resistance'
> = {
  options: [ROUNDING, FULL_DEFENCE],
  charts: [],
  panels,
  stunSave: (scene) => saveAction(scene, 'save', 'Roll a save'),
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

  weapons: (scene) =>
    weaponsInHand(scene, (weapon) => {
      const reading = weaponPf(weapon, scene.table, scene.actor);
      return reading.ok ? `PF ${reading.pf.value}` : 'No PF yet';
    }),

  upkeep(scene) {
    const isStunned = statusOf(woundsOf(scene.actor)).state === 'out';
    return isStunned ? saveAction(scene, 'upkeep', 'Save to recover') : undefined;
  },

  initiativeTerms: (fighter) => [
    reaction(fighter),
    ...senseTerms(fighter),
    ...bonusesTo(fighter, 'initiative'),
    woundPenalty(fighter),
  ],
};
