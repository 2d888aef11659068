// The file that Datafort's character generator saves, CP2020_<handle>.txt, and the opponents of
// its combat tracker, which hold their stats in the same way.
import { STATS } from '../../rules/cyberpunk/sheet/sheet';
import { inEveryShape, skillsOf } from './datafort';
import type { Found, FoundBoost } from './found';
import { at, isObject, lineOf, listOf, nameIn } from './loose';
import { notesUnder } from './notes';
import { numberIn } from './remarks';

export function isPlayerSave(document: unknown): boolean {
  return STATS.some((stat) => at(document, 'stats', stat, '_value') !== undefined);
}

export function playerSave(save: unknown): Found {
  const stats = at(save, 'stats');
  const roles = [at(save, 'role'), ...listOf(at(save, 'secondaryRoles'))];
  const roleNames = roles.map((role) => nameIn(role) || lineOf(role));
  const abilities = [at(save, 'sa'), ...roles.map((role) => at(role, 'specialAbility'))];
  const skills = at(save, 'skills', 'skills') ?? listsIn(at(save, 'skills')) ?? at(save, '_skills');
  const shared = inEveryShape(save);
  const humanityLost = at(stats, '_humanityCost');
  const costs = [humanityLost, ...shared.implants.flatMap(({ humanity = [] }) => humanity)];
  return {
    ...shared,
    source: 'Datafort player save',
    role: roleNames.filter(Boolean).join(', '),
    stat: (stat) => at(stats, stat, '_value'),
    skills: [...abilities, skills].flatMap(skillsOf),
    boosts: boostsOf(stats, costs.some(numberIn)),
    humanityLost,
    reputation: at(save, 'skills', 'rep'),
    improvementPoints: at(save, 'skills', 'ip'),
    listed: listOf(at(save, 'vehicles')).map((vehicle) => nameIn(vehicle)),
    notes: [
      ...notesUnder(save, ['Notes', 'Lifepath', 'Contacts']),
      ['Credchip', listOf(at(save, 'lifeStyle', 'credchips'))],
      ['Debt', at(save, 'lifeStyle', 'debt')],
    ],
    money: at(save, 'lifeStyle', 'cash'),
    damage: at(stats, '_damage'),
  };
}

/** Older saves have a list under each stat, beside numbers that are not skills. */
function listsIn(skills: unknown): unknown {
  if (!isObject(skills)) return skills;
  const keys = Object.keys(skills).filter((key) => Array.isArray(skills[key]));
  return Object.fromEntries(keys.map((key) => [key, skills[key]]));
}

/** The stored totals include wounds and EV, which are figured here, so only the parts are read. */
function boostsOf(stats: unknown, hasLoss: boolean): FoundBoost[] {
  const listedFor = (raises: FoundBoost['raises'], modifiers: unknown): FoundBoost[] =>
    listOf(modifiers).map((modifier) => ({
      name: nameIn(modifier),
      raises,
      amount: at(modifier, 'mod'),
      active: true,
    }));
  const toStats = STATS.flatMap((stat) => listedFor(stat, at(stats, stat, 'modifiers')));
  // The loss of Humanity is stored as points, and again as a modifier to EMP.
  const isLossAgain = ({ name, raises }: FoundBoost): boolean =>
    raises === 'EMP' && /^(hc|humanity.*)$/i.test(name) && hasLoss;
  return [
    ...toStats.filter((boost) => !isLossAgain(boost)),
    ...listedFor('initiative', at(stats, 'initiativeModifiers')),
  ];
}
