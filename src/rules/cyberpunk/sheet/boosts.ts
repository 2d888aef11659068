import { instant } from '../../contracts/action';
import type { Panel } from '../../contracts/scene';
import { signed } from '../../core/numbers';
import type { CyberpunkFighter } from '../scene';
import type { Boost } from './sheet';

export function boostPanels(fighter: CyberpunkFighter): Panel[] {
  const { sheet } = fighter;
  if (sheet.boosts.length === 0) return [];
  const switched = (boost: Boost): CyberpunkFighter => {
    const boosts = sheet.boosts.map((own) =>
      own === boost ? { ...own, active: !own.active } : own,
    );
    return { ...fighter, sheet: { ...sheet, boosts } };
  };
  const actions = sheet.boosts.map((boost) => {
    const name = boost.name || 'Boost';
    const summary = `${name} ${boost.active ? 'off' : 'on'}`;
    return {
      ...instant(`boost-${boost.id}`, name, () => ({ summary, changed: [switched(boost)] })),
      isAnyTime: true,
      note: `${boost.active ? 'On' : 'Off'} · ${boost.raises} ${signed(boost.amount)}`,
    };
  });
  return [{ title: 'Boosts', note: 'tap to switch', actions }];
}
