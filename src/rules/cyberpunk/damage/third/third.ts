import { downtimePanels } from '../../downtime/downtime';
import { facedownPanel } from '../../downtime/reputation';
import { LOAD_CHART } from '../../load-chart';
import { handToHand } from '../../melee/hand-to-hand';
import type { CyberpunkRules } from '../../scene';
import { weaponsInHand } from '../../sheet/weapons';
import { attack } from './attack';
import { resistance } from './melee';
import { overview } from './overview';
import { panels } from './panels';
import { patientOf } from './patient';
import { weaponPf } from './penetration';
import { mayRecover, saveAction } from './recovery';
import { suffer } from './suffer';
import { takeHit } from './take-hit';

export const fnff3: CyberpunkRules = {
  ...overview,
  charts: [LOAD_CHART],
  attack,
  takeHit,
  stunSave: (scene) => saveAction(scene, 'save', 'Roll a save'),
  upkeep: (scene) =>
    mayRecover(scene) ? saveAction(scene, 'upkeep', 'Save to recover') : undefined,
  downtime: (scene) => downtimePanels(scene, patientOf(scene)),
  resistance,
  panels: (scene) => [...panels(scene), handToHand(scene), facedownPanel(scene)],
  typedPower: ({ pf }) => (pf === null ? undefined : `PF ${pf}`),

  weapons: (scene) =>
    weaponsInHand(scene, (weapon) => {
      const reading = weaponPf(weapon, scene.table, scene.actor);
      return reading.ok ? `PF ${reading.pf.value}` : 'No PF yet';
    }),

  blastValues(weapon, table) {
    const reading = weaponPf(weapon, table);
    return { from: 'pf', pf: reading.ok ? reading.pf.value : null, hits: 1, at: 'rolled' };
  },

  blastHit(scene, { weapon, at, coverSp, attacker }, roll) {
    const reading = weaponPf(weapon, scene.table);
    if (!reading.ok) return { summary: reading.reason, changed: [] };
    return suffer(scene, { pf: reading.pf, hits: 1 }, { coverSp, called: at }, roll, attacker);
  },
};
