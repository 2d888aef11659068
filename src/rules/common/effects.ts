// Starting, ending and reading effects. Time is one count in the condition, so that a turn which
// passes on the referee's phone and a trigger on the player's never change the same thing.

import type { Bonus, Boost, Effect, RollId, ShownEffect } from '../contracts/effect';
import { ROLL_NAMES } from '../contracts/effect';
import { type Fighter, type Sheet, withCondition } from '../contracts/fighter';
import type { Fight } from '../contracts/scene';
import { FRESH } from '../contracts/state';
import { counted, signed } from '../core/numbers';
import { type Term, term } from '../core/workings';
import { rowFor, type SkillRef, type SkillRow } from './skills';

/** What effects are read from. */
export type Affected<F extends Fighter = Fighter> = Pick<F, 'sheet' | 'condition'>;

/** In turns of the rulebook, which a turn order may play as several of its own. */
export interface Duration {
  turns: number;
  /** It starts with the next turn. Otherwise this turn is its first. */
  isDelayed?: boolean | undefined;
}

/** A sheet with nothing running on it. */
export function atRest<S extends Sheet>(sheet: S): Affected<Fighter<S>> {
  return { sheet, condition: FRESH };
}

function now({ condition }: Affected): number {
  return condition.turns ?? 0;
}

/** Those that act now, and those that are about to. */
export function effectsOn(fighter: Affected): Effect[] {
  const { effects = [] } = fighter.condition;
  // Two phones may each have started the same one.
  const latest = new Map(effects.map((effect) => [effect.id, effect]));
  return [...latest.values()].filter(({ ends = Infinity }) => now(fighter) < ends);
}

export function effectOn(fighter: Affected, id: string): Effect | undefined {
  return effectsOn(fighter).find((effect) => effect.id === id);
}

export function shownEffects(fighter: Affected): ShownEffect[] {
  const shown = effectsOn(fighter).filter(({ isShown }) => isShown);
  return shown.map(({ id, name, by }) => ({ id, name, by }));
}

/** The same whether their numbers are on this phone or not. */
export function shownOn({ fighters, strangers }: Fight, { id }: { id: string }): ShownEffect[] {
  const fighter = fighters.find((one) => one.id === id);
  return fighter ? shownEffects(fighter) : (strangers?.find((one) => one.id === id)?.effects ?? []);
}

function hasStarted(fighter: Affected, { starts = 0 }: Effect): boolean {
  return starts <= now(fighter);
}

/** An item of cyberware is a boost with more to it. */
export function boostsOf(sheet: Sheet): Boost[] {
  return 'cyberware' in sheet ? [...sheet.boosts, ...(sheet.cyberware ?? [])] : sheet.boosts;
}

function isOn({ active, timer }: Boost): boolean {
  return active && !timer;
}

export function effectIdOf(boost: Boost): string {
  return `boost-${boost.id}`;
}

/** The name of the one of its group that acts in its place: the first that is on, or is running. */
export function rivalOf(fighter: Affected, { id, group }: Boost): string | undefined {
  if (group === undefined) return undefined;
  const kin = boostsOf(fighter.sheet).filter((boost) => boost.group === group);
  const acting = kin.find((boost) => effectOn(fighter, effectIdOf(boost))) ?? kin.find(isOn);
  return acting && acting.id !== id ? acting.name || 'Boost' : undefined;
}

/** One term for each bonus to any of these, under the name of what gives it. */
export function bonusesTo(fighter: Affected, ...targets: (RollId | (string & {}))[]): Term[] {
  return bonusesWhere(fighter, ({ to }) => targets.includes(to));
}

/** The same for a skill, whether a bonus names it by its row or by what it counts as. */
export function skillBonuses(fighter: Affected, sought: SkillRef<string>): Term[] {
  const row = rowFor<SkillRow<string>>(fighter.sheet.skills, sought);
  const ids = [sought, row?.id, row?.countsAs];
  return bonusesWhere(fighter, ({ skill }) => skill !== undefined && ids.includes(skill.id));
}

function bonusesWhere(fighter: Affected, applies: (bonus: Bonus) => boolean): Term[] {
  const switchedOn = boostsOf(fighter.sheet).filter(
    (boost) => isOn(boost) && rivalOf(fighter, boost) === undefined,
  );
  const running = effectsOn(fighter).filter(
    (effect) => hasStarted(fighter, effect) && !effect.against,
  );
  return [...switchedOn, ...running].flatMap(({ name, bonuses }) =>
    bonuses.filter(applies).map(({ amount }) => term(name || 'Boost', amount)),
  );
}

export function attackBonuses(fighter: Affected, isMelee: boolean): Term[] {
  return bonusesTo(fighter, 'rolls', 'attack', isMelee ? 'melee' : 'ranged');
}

export function withEffect<F extends Fighter>(fighter: F, effect: Effect): F {
  const others = effectsOn(fighter).filter(({ id }) => id !== effect.id);
  return withCondition(fighter, { effects: [...others, effect] });
}

export function withTimedEffect<F extends Fighter>(
  { order }: Fight,
  fighter: F,
  effect: Effect,
  { turns, isDelayed }: Duration,
): F {
  const starts = now(fighter) + Number(isDelayed ?? false);
  return withEffect(fighter, { ...effect, starts, ends: starts + turns * order.turnsPerRound });
}

export function withoutEffects<F extends Fighter>(fighter: F, isOver: (one: Effect) => boolean): F {
  const effects = effectsOn(fighter).filter((effect) => !isOver(effect));
  const isUnchanged = effects.length === (fighter.condition.effects?.length ?? 0);
  return isUnchanged ? fighter : withCondition(fighter, { effects });
}

/** The boosts that were triggered for a fight to come, each as it runs from the first turn. */
export function readied(fighter: Affected): Effect[] {
  const boosts = boostsOf(fighter.sheet).map(effectIdOf);
  return effectsOn(fighter).flatMap((effect) => {
    const { id, starts = 0, ends } = effect;
    const wait = starts - now(fighter);
    const isUnused = boosts.includes(id) && ends !== undefined && wait >= 0;
    return isUnused ? { ...effect, starts: starts - wait, ends: ends - wait } : [];
  });
}

export function afterAttack<F extends Fighter>(fighter: F): F {
  return withoutEffects(fighter, ({ isForOneAttack }) => isForOneAttack === true);
}

/** With nothing to count down the fighter is left as they are, and no phone has news to send. */
export function turnPassed<F extends Fighter>(fighter: F): F {
  const isCounting = effectsOn(fighter).some(({ ends }) => ends !== undefined);
  return isCounting ? withCondition(fighter, { turns: now(fighter) + 1 }) : fighter;
}

/** "from next turn", "3 turns left", or nothing for one with no end. */
export function timeLeft({ order }: Fight, fighter: Affected, effect: Effect): string | undefined {
  if (!hasStarted(fighter, effect)) return 'from next turn';
  if (effect.ends === undefined) return undefined;
  const turns = Math.ceil((effect.ends - now(fighter)) / order.turnsPerRound);
  return `${counted(turns, 'turn', 'turns')} left`;
}

/** "REF +1, Initiative +3" */
export function bonusWords(bonuses: Bonus[]): string {
  const names: Record<string, string> = ROLL_NAMES;
  const words = bonuses.map(({ to, skill, amount }) => {
    const by = to === 'healingRate' ? `× ${amount}` : signed(amount);
    return `${skill?.name ?? names[to] ?? to} ${by}`;
  });
  return words.join(', ');
}
