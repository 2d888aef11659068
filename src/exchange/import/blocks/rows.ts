// The clauses of each kind of row, for both families. Skills stand in them by name.
import { ROLL_NAMES } from '../../../rules/contracts/effect';
import { PLAIN_CYBERWARE } from '../../../rules/cyberpunk/cyberware/install';
import { byLocation, LOCATION_NAMES } from '../../../rules/cyberpunk/sheet/armour';
import {
  BLAST_IDS,
  FITTING_IDS,
  LOCATIONS,
  MOVE_IDS,
  STATS,
} from '../../../rules/cyberpunk/sheet/sheet';
import { SKILL_NAMES } from '../../../rules/cyberpunk/sheet/skills';
import { PLAIN_WEAPON } from '../../../rules/cyberpunk/sheet/weapons';
import { BLANK } from '../../../rules/fuzion/sheet/blank';
import * as fuzion from '../../../rules/fuzion/sheet/sheet';
import { SKILL_BOOK as FUZION_BOOK } from '../../../rules/fuzion/sheet/skills';
import { at } from '../loose';
import {
  among,
  byId,
  each,
  field,
  flag,
  NUMBER,
  oneOf,
  type RowKind,
  SIGNED,
  TEXT,
} from './clauses';

const PLACE = byId(
  Object.fromEntries(LOCATIONS.map((id) => [id, LOCATION_NAMES[id].toLowerCase()])),
);
const ON_OR_OFF = field('active', '{}', oneOf({ on: true, off: false }));
const ACCURACY = field('accuracy', 'WA {}', SIGNED);
const SHOTS = field('magazine', '{} shots', NUMBER);
const RANGE = field('range', 'range {} m', NUMBER);
const NOT_WORN = flag('worn', 'not worn', false);
const BUILT_IN = field('partOf', 'part of {}', TEXT);

const RAISED = [...STATS, ...fuzion.STATS, ...fuzion.INSTANT_STATS].map((id) => [id, id]);
const TARGET = byId({ ...Object.fromEntries(RAISED), ...ROLL_NAMES });
const isToSkill = (bonus: unknown): boolean => at(bonus, 'skill') !== undefined;

const EFFECT = [
  each('bonuses', '{amount} {to}', { amount: SIGNED, to: TARGET }, (bonus) => !isToSkill(bonus)),
  each(
    'bonuses',
    '{amount} {to} {skill}',
    { amount: SIGNED, to: among(['skill']), skill: TEXT },
    isToSkill,
  ),
  field('timer.turns', 'lasts {} turns', TEXT),
  flag('timer.isDelayed', 'from the next turn'),
  field('timer.perDay', '{} a day', NUMBER),
  field('group', 'group {}', TEXT),
];

const boosts: RowKind = { plain: { bonuses: [] }, clauses: [ON_OR_OFF, ...EFFECT] };
const gear: RowKind = { plain: {}, clauses: [field('count', 'count {}', NUMBER)] };

function skillClauses(stats: readonly string[], names: Record<string, string>): RowKind['clauses'] {
  return [
    field('level', 'level {}', NUMBER),
    field('stat', '{}', among(stats)),
    field('countsAs', 'counts as {}', byId(names)),
  ];
}

export const CYBERPUNK_ROWS = {
  skills: {
    plain: {},
    clauses: [
      ...skillClauses(STATS, SKILL_NAMES),
      field('style', 'style {}', TEXT),
      ...MOVE_IDS.map((move) => field(`keys.${move}`, `${move} {}`, SIGNED)),
      field('multiplier', 'IP x{}', NUMBER),
    ],
  },
  weapons: {
    plain: { ...PLAIN_WEAPON, skill: undefined },
    clauses: [
      field('kind', '{}', among(['gun', 'melee', 'thrown'])),
      field('skill', 'skill {}', TEXT),
      field('damage', 'damage {}', TEXT),
      field('pf', 'PF {}', NUMBER),
      field('load', 'load {}', TEXT),
      field('slugDamage', 'slugs {}', TEXT),
      ACCURACY,
      SHOTS,
      field('rateOfFire', 'ROF {}', NUMBER),
      RANGE,
      field('reliability', '{}', oneOf({ VR: 'very', ST: 'standard', UR: 'unreliable' })),
      each('spares', '{count} spare {load}', { count: NUMBER, load: TEXT }),
      each('fittings', '{}', among(FITTING_IDS)),
      flag('grenade', 'grenade'),
      each('blasts', '{} blast', among(BLAST_IDS)),
      BUILT_IN,
    ],
  },
  armour: {
    plain: { sp: byLocation(() => 0), ev: 0, worn: true, implanted: false },
    clauses: [
      field('hard', '{}', oneOf({ soft: false, hard: true })),
      ...LOCATIONS.map((place) => field(`sp.${place}`, `${PLACE.write(place)} SP {}`, NUMBER)),
      field('ev', 'EV {}', NUMBER),
      flag('implanted', 'implanted'),
      flag('weave', 'weave'),
      NOT_WORN,
      BUILT_IN,
    ],
  },
  cyberware: {
    plain: { ...PLAIN_CYBERWARE, active: undefined },
    clauses: [
      field('humanity', 'Humanity {}', NUMBER),
      ON_OR_OFF,
      ...EFFECT,
      field('limb', '{at}, SDP {useless}/{destroyed}, punch {punch}d6', {
        at: PLACE,
        useless: NUMBER,
        destroyed: NUMBER,
        punch: NUMBER,
      }),
      field('limbOption', 'in {at}, SDP {sdp}, punch {punch}d6', {
        at: PLACE,
        sdp: SIGNED,
        punch: NUMBER,
      }),
      field('chip.level', 'chip at level {}', NUMBER),
      field('chip.skill', 'for {}', TEXT),
      field('strength', 'strength {}', NUMBER),
      flag('smartgunLink', 'smartgun link'),
    ],
  },
  boosts,
  gear,
} satisfies Record<string, RowKind>;

export const FUZION_ROWS = {
  skills: {
    plain: {},
    clauses: [
      ...skillClauses(fuzion.STATS, FUZION_BOOK.names),
      flag('isLore', 'lore'),
      each('known', 'knows {}', TEXT),
    ],
  },
  weapons: {
    plain: { harm: 'lethal', accuracy: 0, magazine: 0 },
    clauses: [
      field('dc', 'DC {}', NUMBER),
      field('kind', '{}', among(['firearm', 'ranged', 'melee'])),
      field('skill', 'skill {}', TEXT),
      field('harm', '{}', among(['lethal', 'stun'])),
      ACCURACY,
      SHOTS,
      RANGE,
    ],
  },
  armour: {
    plain: { covers: [], stunOnly: false, worn: true },
    clauses: [
      field('kd', 'KD {}', NUMBER),
      each('covers', '{}', among(fuzion.ZONES)),
      flag('stunOnly', 'stun only'),
      NOT_WORN,
    ],
  },
  boosts,
  gear,
  /** One row, which holds fields of the sheet itself. */
  talents: {
    plain: { boughtUp: BLANK.boughtUp, boughtInitiative: 0, channelling: BLANK.channelling },
    clauses: [
      field('combatReflexes', 'combat reflexes {}', NUMBER),
      field('boughtInitiative', 'initiative {}', SIGNED),
      ...['sdc', 'hdc'].flatMap((scale) =>
        fuzion.CATEGORIES.map((category) =>
          field(`boughtUp.${scale}.${category}`, `${category} ${scale.toUpperCase()} {}`, SIGNED),
        ),
      ),
      flag('channelling.on', 'channels'),
      field('channelling.gender', '{}', among(['female', 'male'])),
      each('channelling.augmentation', 'augmentation {}', NUMBER),
      ...fuzion.FLOWS.map((flow) => field(`channelling.affinity.${flow}`, `${flow} {}`, NUMBER)),
      field('channelling.taveren', 'taveren {}', NUMBER),
      field('channelling.magicalDefence', 'magical defence {}', NUMBER),
      field('channelling.sanityLost', 'sanity lost {}', NUMBER),
      field('channelling.memory', 'memory {}', SIGNED),
      field('channelling.invention', 'invention {}', SIGNED),
      ...['wolfbrother', 'warder', 'bonded'].map((trait) =>
        field(`channelling.traits.${trait}`, `${trait}: {}`, TEXT),
      ),
    ],
  },
} satisfies Record<string, RowKind>;
