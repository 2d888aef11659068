// The ten boxes between fights. The text gives no healing, so a box stands in for 4 points.

import { withWounds } from '../../../contracts/fighter';
import { term } from '../../../core/workings';
import type { Patient } from '../../downtime/patient';
import type { CyberpunkScene } from '../../scene';
import { heal } from './recovery';
import { BOXES, woundsOf } from './wounds';

export function patientOf({ actor }: CyberpunkScene): Patient {
  const wounds = woundsOf(actor);
  return {
    boxes: wounds.boxes,
    pointsPerBox: 4,
    care: wounds.care ?? {},
    revivalPenalty: term('Boxes past the tenth', Math.min(0, BOXES - wounds.boxes)),
    correction: heal(actor),
    withCare: (care) => withWounds(actor, { fnff3: { ...wounds, care } }),
    healed: (fighter, boxes, care) =>
      withWounds(fighter, { fnff3: { boxes, stunned: false, ...(boxes > 0 && { care }) } }),
    revived: () => withWounds(actor, { fnff3: { boxes: BOXES - 1, stunned: true } }),
  };
}
