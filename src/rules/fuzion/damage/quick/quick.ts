import type { Panel } from '../../../contracts/scene';
import type { Form } from '../../../core/form';
import { type Figure, figure } from '../../../core/shapes';
import { atLeast, minus, named, plus, term, type Working } from '../../../core/workings';
import { type Breakage, strikeObject } from '../../attack/object';
import { opposed } from '../../attack/opposed';
import type { FuzionRules } from '../../scene';
import { armourPanel, bodyOf } from '../../sheet/armour';
import { CATEGORIES, type FuzionSheet, LIMITS } from '../../sheet/sheet';
import { resistance } from '../../sheet/stats';
import { downtimePanels } from '../care';
import { COMMON, penaltyFigure, withCommonOptions, withCommonPanels } from '../common';
import { armourOver, inDcs, quickRec, quickSd, type TrackId, topOf } from './categories';
import { convalescence, healingActions, trackOf, upkeep } from './healing';
import { injure } from './injure';
import { DAZED, ROLLOVER } from './options';
import { isDazed, penaltyOf, statusOf } from './wounds';

export const quickDamage: FuzionRules = {
  ...COMMON,
  options: withCommonOptions(ROLLOVER, DAZED),
  charts: [],
  status: statusOf,
  isDazed,
  upkeep,
  downtime: (scene) => downtimePanels(scene, convalescence(scene.actor), healingActions(scene)),
  penalties: (fighter) => [penaltyOf(fighter)],
  body: ({ sheet }) => bodyOf('HDC stopped', (zone) => armourOver(sheet, zone, false)),
  tracks: ({ actor }) => [trackOf(actor, 'hdc'), trackOf(actor, 'sdc')],
  method: (_kind, table) =>
    opposed(table, (target, blow, _margin, roll) => injure(table, target, blow, roll)),

  figures: ({ actor }) => [
    figure(quickSd(actor.sheet)),
    figure(quickRec(actor.sheet)),
    penaltyFigure([penaltyOf(actor)]),
    figure(resistance(actor.sheet)),
  ],

  panels(scene) {
    const { sheet } = scene.actor;
    const own = [
      { title: 'Recovery', actions: healingActions(scene) },
      ...categoryPanels(sheet),
      armourPanel('HDC stopped', (zone) => armourOver(sheet, zone, false)),
    ];
    return withCommonPanels(scene, own, [strikeObject(scene, breakage)]);
  },
};

/** The two tables are the same until one is bought up. */
function categoryPanels(sheet: FuzionSheet): Panel[] {
  const note = 'the top of each';
  const figures = (track: TrackId): Figure[] =>
    CATEGORIES.map((category) => figure(topOf(sheet, track, category), category));
  const { sdc, hdc } = sheet.boughtUp;
  if (CATEGORIES.every((category) => sdc[category] === hdc[category])) {
    return [{ title: 'Damage categories', note, figures: figures('hdc') }];
  }
  return [
    { title: 'HDC categories', note, figures: figures('hdc') },
    { title: 'SDC categories', note, figures: figures('sdc') },
  ];
}

/** An object breaks when its damage reaches its one HDC figure. */
function breakage(form: Form, dc: Working): Breakage {
  const ask = (id: string, label: string, min: number, initial: number): number =>
    form.number({ id, label, min, max: LIMITS.points.max, initial });
  const whole = inDcs('The object’s HDC', term('SDP', ask('sdp', 'Its SDP', 2, 20)));
  const armour = inDcs('Its armour', term('KD', ask('kd', 'Its KD', 0, 0)));
  const earlier = ask('taken', 'HDC it has taken', 0, 0);
  const dealt = atLeast(plus(named('HDC', dc), minus(armour)), 0);
  const taken = earlier + dealt.value;
  const state = taken >= whole.value ? 'destroyed' : `now at ${taken} of ${whole.value}`;
  return { summary: `${dealt.value} HDC to the object: ${state}`, workings: [dealt, whole] };
}
