// The file that Datafort's character generator saves: CP2020_<handle>.txt.
import { type Boost, STATS } from '../../rules/cyberpunk/sheet';
import { belongings, notesUnder, skillOf, skillsOf } from './datafort';
import type { Found, FoundBoost } from './found';
import { at, listOf, nameIn } from './loose';
import { numberIn } from './remarks';

export function isPlayerSave(document: unknown): boolean {
  return STATS.some((stat) => at(document, 'stats', stat, '_value') !== undefined);
}

export function playerSave(save: unknown): Found {
  const stats = at(save, 'stats');
  const roles = [at(save, 'role'), ...listOf(at(save, 'secondaryRoles'))];
  const abilities = roles.flatMap((role) => listOf(at(role, 'specialAbility')).map(skillOf));
  return {
    ...belongings(save),
    source: 'Datafort player save',
    name: nameIn(save, 'handle'),
    role: roles
      .map((role) => nameIn(role))
      .filter(Boolean)
      .join(', '),
    stat: (stat) => at(stats, stat, '_value'),
    skills: [...abilities, ...skillsOf(at(save, 'skills', 'skills') ?? at(save, 'skills'))],
    boosts: boostsOf(stats),
    listed: listOf(at(save, 'vehicles')).map((vehicle) => nameIn(vehicle)),
    notes: [
      ...notesUnder(save, ['Notes', 'Lifepath', 'Contacts']),
      ['Reputation', at(save, 'skills', 'rep')],
      ['IP', at(save, 'skills', 'ip')],
      ['Credchip', listOf(at(save, 'lifeStyle', 'credchips'))],
      ['Debt', at(save, 'lifeStyle', 'debt')],
    ],
    money: at(save, 'lifeStyle', 'cash'),
    damage: at(stats, '_damage'),
  };
}

/** The stored totals include wounds and EV, which are figured here, so only the parts are read. */
function boostsOf(stats: unknown): FoundBoost[] {
  const listedFor = (raises: Boost['raises'], modifiers: unknown): FoundBoost[] =>
    listOf(modifiers).map((modifier) => ({
      name: nameIn(modifier),
      raises,
      amount: at(modifier, 'mod'),
      active: true,
    }));
  return [
    ...STATS.flatMap((stat) => listedFor(stat, at(stats, stat, 'modifiers'))),
    ...listedFor('initiative', at(stats, 'initiativeModifiers')),
    humanityLoss(numberIn(at(stats, '_humanityCost')) ?? 0),
  ];
}

/** Each full 10 points of Humanity lost is a point of EMP. */
export function humanityLoss(points: number): FoundBoost {
  return { name: 'Humanity loss', raises: 'EMP', amount: -Math.floor(points / 10), active: true };
}
