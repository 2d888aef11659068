import { downtimePanels } from '../../downtime/downtime';
import type { CyberpunkRules } from '../../scene';
import { attack } from './attack';
import { overview } from './overview';
import { patientOf } from './patient';
import { weaponPf } from './penetration';
import { suffer } from './suffer';
import { takeHit } from './take-hit';

export const fnff3: CyberpunkRules = {
  ...overview,
  attack,
  takeHit,
  downtime: (scene) => downtimePanels(scene, patientOf(scene)),
  typedPower: ({ pf }) => (pf === null ? undefined : `PF ${pf}`),

  blastValues(weapon, table) {
    const reading = weaponPf(weapon, table);
    return { from: 'pf', pf: reading.ok ? reading.pf.value : null, hits: 1, at: 'rolled' };
  },

  blastHit(scene, { weapon, coverSp, attacker }, roll) {
    const reading = weaponPf(weapon, scene.table);
    if (!reading.ok) return { summary: reading.reason, changed: [] };
    return suffer(scene, { pf: reading.pf, hits: 1 }, { coverSp }, roll, attacker);
  },
};
