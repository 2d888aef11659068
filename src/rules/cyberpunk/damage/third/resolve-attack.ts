import { isElsewhere, seenAs, shotAt } from '../../../common/target';
import type { Outcome } from '../../../contracts/action';
import type { Table } from '../../../contracts/table';
import { type Roll, rollsOf } from '../../../core/dice';
import type { Values } from '../../../core/form';
import { numeral, range } from '../../../core/numbers';
import type { Working } from '../../../core/workings';
import type { Aim } from '../../attack/aim';
import { fumble } from '../../attack/fumble';
import { precededBy } from '../../attack/hits';
import { rollCheck } from '../../check';
import type { CyberpunkScene } from '../../scene';
import { type Defence, rollDifficulty } from './defence';
import { strikeFor, strikeWords, type Volley } from './strike';
import { suffer } from './suffer';

const STRIP_MARGINS = 20;

interface Attack {
  aim: Aim;
  bonus: Working;
  volley: Volley;
  /** Undefined where the target's difficulty is not known. */
  defence: Defence | undefined;
}

export function resolveAttack(scene: CyberpunkScene, attack: Attack, roll: Roll): Outcome {
  const { aim, defence, volley } = attack;
  const ownRoll = rollsOf(scene.actor, roll);
  const toReach = defence?.addsDie ? undefined : defence?.fixed.value;
  const { total, fumbled } = rollCheck(ownRoll, 'Attack', attack.bonus, toReach);
  const { fighter, who } = aim.target;
  const miss = { changed: [], seen: seenAs(who, 'miss') };
  if (fumbled) return fumble(scene, aim, total, roll);
  if (!defence || isElsewhere(aim.target)) return unanswered(attack, total, scene.table);

  const difficulty = rollDifficulty(defence, fighter ? rollsOf(fighter, roll) : roll);
  const versus = `${numeral(total.value)} against ${numeral(difficulty.value)}`;
  const strike = strikeFor(volley, total.value - difficulty.value, scene.table);
  if (!strike) return { summary: `Miss, ${versus}`, workings: [total, difficulty], ...miss };

  const words = strikeWords(strike);
  const workings = [total, difficulty, strike.pf];
  if (!fighter) {
    const values = {
      pf: strike.pf.value,
      ...(strike.hits > 1 && { hits: strike.hits }),
      ...placement(aim),
    };
    const shot = { target: who, words: `hit, ${words}`, values };
    return { summary: `Hit, ${words}`, details: [versus], workings, changed: [], shots: [shot] };
  }
  const wound = suffer({ ...scene, actor: fighter }, strike, aim, roll);
  return precededBy(`${versus}: hit, ${words}`, workings, wound);
}

/** With no difficulty to compare, the attack ends in what to say and what it would do. */
function unanswered({ aim, volley }: Attack, total: Working, table: Table): Outcome {
  const said = aim.band
    ? `${numeral(total.value)} after range`
    : `${numeral(total.value)} in melee`;
  const rounds = volley.autoRounds;
  const words = `${said}, PF ${volley.pf.value}${rounds ? `, ${rounds} rounds` : ''}`;
  const values = {
    from: 'total',
    total: total.value,
    pf: volley.pf.value,
    ...(rounds && { rounds }),
    ...(!aim.band && { reach: 'melee' }),
    ...placement(aim),
  };
  return {
    summary: words,
    details: whatItBeats(volley, total.value, table),
    workings: [total, volley.pf],
    changed: [],
    shots: [shotAt(aim.target.who, words, values, { cover: '0', at: 'rolled', rounds: null })],
  };
}

function placement({ called, coverSp }: Aim): Values {
  return { ...(called && { at: called }), ...(coverSp > 0 && { cover: `${coverSp}` }) };
}

/** The highest difficulty at which each better result starts. */
function whatItBeats(volley: Volley, total: number, table: Table): string[] {
  if (volley.autoRounds) return [`One hit for each point of margin, up to ${volley.autoRounds}`];
  const firstAt = new Map<string, number>();
  for (const margin of range(0, Math.min(total - 1, STRIP_MARGINS))) {
    const strike = strikeFor(volley, margin, table);
    const words = strike && strikeWords(strike);
    if (words && !firstAt.has(words)) firstAt.set(words, total - margin);
  }
  return [...firstAt].map(
    ([words, difficulty], index) =>
      `${index === 0 ? 'Hits difficulty ' : ''}${difficulty} or less: ${words}`,
  );
}
