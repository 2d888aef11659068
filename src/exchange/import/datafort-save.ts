// The file that Datafort's character generator saves, CP2020_<handle>.txt, and the opponents of
// its combat tracker, which hold their stats in the same way.
import { type Boost, STATS } from '../../rules/cyberpunk/sheet';
import { inEveryShape, skillOf, skillsOf } from './datafort';
import type { Found, FoundBoost } from './found';
import { at, lineOf, listOf, nameIn } from './loose';
import { notesUnder } from './notes';
import { humanityLoss } from './stats';

export function isPlayerSave(document: unknown): boolean {
  return STATS.some((stat) => at(document, 'stats', stat, '_value') !== undefined);
}

export function playerSave(save: unknown): Found {
  const stats = at(save, 'stats');
  const roles = [at(save, 'role'), ...listOf(at(save, 'secondaryRoles'))];
  const roleNames = roles.map((role) => nameIn(role) || lineOf(role));
  const abilities = [at(save, 'sa'), ...roles.map((role) => at(role, 'specialAbility'))];
  const skills = at(save, 'skills', 'skills') ?? at(save, 'skills') ?? at(save, '_skills');
  return {
    ...inEveryShape(save),
    source: 'Datafort player save',
    role: roleNames.filter(Boolean).join(', '),
    stat: (stat) => at(stats, stat, '_value'),
    skills: [...abilities.flatMap(listOf).map(skillOf), ...skillsOf(skills)],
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
    humanityLoss([at(stats, '_humanityCost')]),
  ];
}
