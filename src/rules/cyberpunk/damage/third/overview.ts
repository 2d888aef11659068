import { figure } from '../../../core/shapes';
import { sum, term } from '../../../core/workings';
import type { CyberpunkRules } from '../../scene';
import { byLocation, layersAt } from '../../sheet/armour';
import { combatSense } from '../../sheet/skills';
import { boostsTo, initiativeModifier, reaction, stat } from '../../sheet/stats';
import { weaponsInHand } from '../../sheet/weapons';
import { FULL_DEFENCE, ROUNDING } from './options';
import { panels } from './panels';
import { armourValue, weaponPf } from './penetration';
import { markByHand, saveAction } from './recovery';
import { damageTrack, statusOf, stunSave, woundPenalty, woundsOf } from './wounds';

/** All that the Play screen shows. It is apart from the attacks, which can load after it. */
export const overview: Omit<CyberpunkRules, 'attack' | 'takeHit' | 'blastHit' | 'blastValues'> = {
  options: [ROUNDING, FULL_DEFENCE],
  charts: [],
  panels,
  woundPenalty,
  limbs: () => 2,
  stat: (fighter, name) => stat(fighter.sheet, name),
  status: (fighter) => statusOf(woundsOf(fighter)),
  luck: (fighter) => stat(fighter.sheet, 'LUCK').value,
  body: (fighter, table) => ({
    title: 'AV',
    armour: byLocation((at) => armourValue(layersAt(fighter, at), table).value),
  }),
  tracks: ({ actor }) => [{ track: damageTrack(woundsOf(actor).boxes), mark: markByHand(actor) }],

  figures({ actor }) {
    const { boxes } = woundsOf(actor);
    const penalty = sum('Wound penalty', term('−1 for each box marked', woundPenalty(actor).value));
    return [
      figure(reaction(actor.sheet)),
      figure(initiativeModifier(actor.sheet)),
      { ...figure(penalty), warning: boxes > 0 },
      { ...figure(stunSave(stat(actor.sheet, 'BODY'), boxes)), prefix: '≤' },
    ];
  },

  weapons: (scene) =>
    weaponsInHand(scene, (weapon) => {
      const reading = weaponPf(weapon, scene.actor.sheet);
      return reading.ok ? `PF ${reading.pf.value}` : 'No PF yet';
    }),

  upkeep(scene) {
    const isStunned = statusOf(woundsOf(scene.actor)).state === 'out';
    return isStunned ? saveAction(scene, 'upkeep', 'Save to recover') : undefined;
  },

  initiativeTerms: (fighter) => [
    reaction(fighter.sheet),
    combatSense(fighter.sheet),
    ...boostsTo(fighter.sheet, 'initiative'),
    woundPenalty(fighter),
  ],
};
