// Gear was one text, and only a Cyberpunk sheet had money.
import { gearFromText } from '../../../rules/common/belongings';
import type { Fields } from '../upgrade';

/** A report's sheet has no gear. Its schema drops again what it is given here. */
export function withBelongings({ gear = '', ...old }: Fields): Fields {
  const standing = old.family === 'cyberpunk' && { improvementPoints: 0, reputation: 0 };
  return { money: 0, ...old, ...standing, gear: gearFromText(gear as string), payments: [] };
}
