import type { Table } from '../../../contracts/table';
import type { Roll } from '../../../core/dice';
import { NEAREST } from '../../../core/numbers';
import { figure } from '../../../core/shapes';
import { named, type Term, term, times, type Working } from '../../../core/workings';
import { type Breakage, strikeObject } from '../../attack/object';
import { opposed } from '../../attack/opposed';
import type { Blow, FuzionFighter, FuzionRules, Injury } from '../../scene';
import { armourPanel, bodyOf, kdOver } from '../../sheet/armour';
import { hits, recovery, stun, stunDefence } from '../../sheet/stats';
import { downtimePanels } from '../care';
import { COMMON, penaltyFigure, withCommonOptions, withCommonPanels } from '../common';
import { losing, pointsTrack, rollDamage } from '../hits-and-stun';
import { DAMAGE_CHART } from './chart';
import { convalescence, healingActions, upkeep } from './healing';
import { percentile } from './percentile';
import { penaltyOf, statusOf, withHarm, withHitsLost, woundsOf } from './wounds';

export const tranzfuzion: FuzionRules = {
  ...COMMON,
  options: withCommonOptions(),
  charts: [DAMAGE_CHART],
  status: statusOf,
  upkeep,
  downtime: (scene) => downtimePanels(scene, convalescence(scene.actor), healingActions(scene)),
  penalties,
  body: ({ sheet }) => bodyOf('KD', (zone) => kdOver(sheet, zone)),

  method(kind, table) {
    if (kind === 'firearm') return percentile(table);
    return opposed(table, (target, blow, _margin, roll) => plainInjury(table, target, blow, roll));
  },

  figures({ actor }) {
    const { bleeding } = woundsOf(actor);
    return [
      figure(stunDefence(actor.sheet)),
      figure(recovery(actor.sheet)),
      penaltyFigure(penalties(actor)),
      { label: 'Bleeding', text: `${bleeding}`, warning: bleeding > 0 },
    ];
  },

  tracks({ actor }) {
    const harm = woundsOf(actor);
    return [
      pointsTrack('hits', hits(actor.sheet), harm.hitsLost, (hitsLost) =>
        withHitsLost(actor, hitsLost),
      ),
      pointsTrack('stun', stun(actor.sheet), harm.stunLost, (stunLost) =>
        withHarm(actor, { stunLost }),
      ),
    ];
  },

  panels(scene) {
    const own = [
      { title: 'Recovery', actions: healingActions(scene) },
      armourPanel('KD; the torso’s adds to DV', (zone) => kdOver(scene.actor.sheet, zone)),
    ];
    return withCommonPanels(scene, own, [strikeObject(scene, (_form, dc) => breakage(dc))]);
  },
};

function penalties(fighter: FuzionFighter): Term[] {
  return [term('Critical wound', 0 - penaltyOf(woundsOf(fighter)))];
}

/** These rules are for firearms only. */
function plainInjury(table: Table, target: FuzionFighter, blow: Blow, roll: Roll): Injury {
  const { at, points, words } = rollDamage(roll, table, target.sheet, blow);
  const fighter = withHarm(target, losing(woundsOf(target), points.value, blow.kind));
  const hurt = points.value > 0;
  const summary = hurt ? `${words}. ${statusOf(fighter).label}` : words;
  return { fighter, hurt, at, summary, details: [], workings: [points] };
}

function breakage(dc: Working): Breakage {
  const dealt = times(named('Hits', dc), 'Against an object', 5, NEAREST);
  return { summary: `${dealt.value} Hits to the object`, workings: [dealt] };
}
