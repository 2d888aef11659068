import { bonusesTo } from '../../../common/effects';
import { type Figure, figure } from '../../../core/shapes';
import { term } from '../../../core/workings';
import { downtimePanels } from '../../downtime/downtime';
import { facedownPanel } from '../../downtime/reputation';
import { LOAD_CHART } from '../../load-chart';
import { handToHand } from '../../melee/hand-to-hand';
import type { CyberpunkRules } from '../../scene';
import { senseTerms } from '../../sheet/skills';
import { btm, saveBases, stat } from '../../sheet/stats';
import { weaponsInHand } from '../../sheet/weapons';
import { attack } from './attack';
import { atRange, blowOf, diceText, powerOf, powerWords } from './blow';
import { bodyOf, victimOf } from './damage';
import { resistance } from './melee';
import { STAGED_PENETRATION } from './options';
import { panels } from './panels';
import { patientOf } from './patient';
import { markByHand, saveAction, upkeep } from './recovery';
import { type SaveKind, saveNumber } from './saves';
import { tended } from './stabilise';
import { statNow } from './stats';
import { suffer } from './suffer';
import { takeHit } from './take-hit';
import { damageTrack, isDying, limbsLeft, SERIOUS, stateAt, statusNow, woundsOf } from './wounds';

export const classic: CyberpunkRules = {
  options: [STAGED_PENETRATION],
  charts: [LOAD_CHART],
  attack,
  takeHit,
  tended,
  resistance,
  panels: (scene) => [...panels(scene), handToHand(scene), facedownPanel(scene)],
  stunSave: (scene) => saveAction(scene, 'save', 'Stun save', ['stun']),
  upkeep,
  downtime: (scene) => downtimePanels(scene, patientOf(scene)),
  stat: statNow,
  limbs: limbsLeft,
  // Wounds lower the stats themselves.
  woundPenalty: () => term('Wounds', 0),
  status: statusNow,
  luck: (fighter) => stat(fighter, 'LUCK').value,
  body: (fighter) => bodyOf(victimOf(fighter, 0)),
  tracks: ({ actor }) => [{ track: damageTrack(woundsOf(actor).damage), mark: markByHand(actor) }],

  figures({ actor }) {
    const wounds = woundsOf(actor);
    const save = (kind: SaveKind): Figure => ({
      ...figure(saveNumber(kind, saveBases(actor), wounds.damage)),
      prefix: '≤',
    });
    return [
      { ...figure(statNow(actor, 'REF')), warning: stateAt(wounds.damage) >= SERIOUS },
      figure(btm(actor)),
      save('stun'),
      { ...save('death'), warning: isDying(wounds) },
    ];
  },

  weapons: (scene) =>
    weaponsInHand(scene, (weapon) => {
      const reading = powerOf(weapon, scene.table, scene.actor);
      return reading.ok ? powerWords(reading.power) : 'No damage dice yet';
    }),

  initiativeTerms: (fighter) => [
    statNow(fighter, 'REF'),
    ...senseTerms(fighter),
    ...bonusesTo(fighter, 'initiative'),
  ],

  blastValues(weapon, table) {
    const reading = powerOf(weapon, table);
    const power = reading.ok && {
      dice: diceText(atRange(reading.power, 'short')),
      load: reading.power.load.id,
    };
    return { from: 'hit', hits: 1, at: 'rolled', ...power };
  },

  blastHit(scene, { weapon, at, coverSp, attacker }, roll) {
    const reading = powerOf(weapon, scene.table);
    if (!reading.ok) return { summary: reading.reason, changed: [] };
    return suffer(scene, [blowOf(reading.power, at)], coverSp, roll, attacker);
  },
};
