// What a sheet's cyberware comes to, apart from its bonuses and its limbs.
import { sum, type Term, term, type Working } from '../../core/workings';
import type { CyberpunkSheet, Cyberware, Weapon } from '../sheet/sheet';

type Fitted = Pick<CyberpunkSheet, 'cyberware'>;

const HUMANITY_PER_EMP = 10;

export function working({ cyberware = [] }: Fitted): Cyberware[] {
  return cyberware.filter(({ active }) => active);
}

export function fullHumanity({ stats }: CyberpunkSheet): number {
  return stats.EMP * HUMANITY_PER_EMP;
}

/** An item costs its Humanity whether it is working or not. */
export function humanity(sheet: CyberpunkSheet): Working {
  const costs = (sheet.cyberware ?? []).map((item) =>
    term(item.name || 'Cyberware', -item.humanity),
  );
  return sum('Humanity', term(`EMP × ${HUMANITY_PER_EMP}`, fullHumanity(sheet)), ...costs);
}

export function empathyLost(sheet: CyberpunkSheet): Term {
  const lost = Math.max(0, fullHumanity(sheet) - humanity(sheet).value);
  return term('Humanity lost', 0 - Math.floor(lost / HUMANITY_PER_EMP));
}

/** A smartgun is taken to be linked, unless the sheet lists links and all of them are off. */
export function asLinked({ cyberware = [] }: Fitted, weapon: Weapon): Weapon {
  const links = cyberware.filter(({ smartgunLink }) => smartgunLink);
  if (links.length === 0 || links.some(({ active }) => active)) return weapon;
  return { ...weapon, fittings: weapon.fittings.filter((id) => id !== 'smartgun') };
}
