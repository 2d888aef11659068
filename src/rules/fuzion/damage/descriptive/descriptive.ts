import type { Panel } from '../../../contracts/scene';
import { isStandIn } from '../../../core/chart-rows';
import { numeral } from '../../../core/numbers';
import { figure } from '../../../core/shapes';
import { MULTIPLIER } from '../../options';
import type { FuzionFighter, FuzionRules, FuzionScene } from '../../scene';
import { armourPanel, bodyOf, kdOver } from '../../sheet/armour';
import { partsAt } from '../../sheet/locations';
import { endurance, hits, recovery, stun, stunDefence } from '../../sheet/stats';
import { downtimePanels } from '../care';
import { COMMON, penaltyFigure, withCommonOptions, withCommonPanels } from '../common';
import { pointsTrack } from '../hits-and-stun';
import { LEVEL_CHART, WOUND_CHART } from './charts';
import { addWound, convalescence, healingActions, removeWound } from './healing';
import { method } from './injure';
import { STYLE } from './options';
import { pushingActions, upkeep } from './pushing';
import type { DescriptiveWounds } from './stored';
import {
  atHitsLost,
  fatigueOf,
  healthOf,
  hurting,
  penalties,
  statusOf,
  type Wound,
  woundsOf,
  woundWords,
} from './wounds';

const CHARTS = [WOUND_CHART, LEVEL_CHART];

export const descriptive: FuzionRules = {
  ...COMMON,
  options: withCommonOptions(STYLE, MULTIPLIER),
  charts: CHARTS,
  status: statusOf,
  upkeep,
  downtime: (scene) => downtimePanels(scene, convalescence(scene.actor), healingActions(scene)),
  penalties,
  method: (_kind, table) => method(table),

  body: (fighter) => ({
    ...bodyOf('KD', (zone) => kdOver(fighter.sheet, zone)),
    hurt: woundsOf(fighter).wounds.flatMap(({ location }) => partsAt(location)),
  }),

  figures: ({ actor, table }) => [
    figure(stunDefence(actor.sheet)),
    figure(recovery(actor.sheet)),
    penaltyFigure(penalties(actor, table)),
  ],

  tracks({ actor, table }) {
    const { sheet } = actor;
    const { hitsLost, stunLost, endSpent } = woundsOf(actor);
    const hurt = (change: Partial<DescriptiveWounds>): FuzionFighter =>
      hurting(actor, table, change);
    return [
      pointsTrack('hits', hits(sheet), hitsLost, (lost) => hurt(atHitsLost(lost))),
      pointsTrack(
        'stun',
        stun(sheet),
        stunLost,
        (lost) => hurt({ stunLost: lost }),
        healthOf(actor, table).name,
      ),
      pointsTrack(
        'end',
        endurance(sheet),
        endSpent,
        (lost) => hurt({ endSpent: lost }),
        fatigueOf(actor, table).name,
      ),
    ];
  },

  panels(scene) {
    const healing = healingActions(scene);
    return withCommonPanels(scene, [
      woundPanel(scene),
      ...(healing.length > 0 ? [{ title: 'Recovery', actions: healing }] : []),
      armourPanel('KD', (zone) => kdOver(scene.actor.sheet, zone)),
    ]);
  },
};

function woundPanel(scene: FuzionScene): Panel {
  const { wounds } = woundsOf(scene.actor);
  const line = (wound: Wound): string =>
    `${woundWords(wound)}: ${wound.fatal ? 'fatal' : numeral(-wound.penalty)}`;
  const hasStandIn = CHARTS.some((chart) => isStandIn(scene.table, chart));
  return {
    title: 'Wounds',
    note: hasStandIn ? 'by our stand-in charts' : undefined,
    lines: wounds.map(line),
    actions: [
      ...pushingActions(scene),
      addWound(scene),
      ...(wounds.length > 0 ? [removeWound(scene)] : []),
    ],
  };
}
