// An SP that is stated in prose is armour. Where it is worn follows from the words around it.
import { byLocation, LOCATION_NAMES } from '../../rules/cyberpunk/sheet/armour';
import { LOCATIONS, type Location } from '../../rules/cyberpunk/sheet/sheet';
import type { FoundArmour } from './found';

const ARMS: Location[] = ['rightArm', 'leftArm'];
const LEGS: Location[] = ['rightLeg', 'leftLeg'];
const BELOW_THE_NECK: Location[] = ['torso', ...ARMS, ...LEGS];

type Coverings = [pattern: RegExp, covers: readonly Location[]][];

const BODY_PARTS: Coverings = [
  [/\b(head|skull)\b/i, ['head']],
  [/\b(torso|chest)\b/i, ['torso']],
  [/\b(right |r\.? ?)(cyber ?)?arm\b/i, ['rightArm']],
  [/\b(left |l\.? ?)(cyber ?)?arm\b/i, ['leftArm']],
  [/\b(right |r\.? ?)(cyber ?)?leg\b/i, ['rightLeg']],
  [/\b(left |l\.? ?)(cyber ?)?leg\b/i, ['leftLeg']],
  [/(\b|cyber)arms\b/i, ARMS],
  [/(\b|cyber)legs\b/i, LEGS],
  [/\ball (over|locations)|\/ ?location|everywhere/i, LOCATIONS],
];

const GARMENTS: Coverings = [
  [/skin ?weave|metal ?gear|full.body|body ?plat/i, LOCATIONS],
  [/helm|\b(hat|hood|mask|cap|cowl)\b/i, ['head']],
  [/\bvest|shirt|\b(top|tee|corset)\b|sub-?dermal/i, ['torso']],
  [/jacket|armou?r ?jack\b|blazer|hoodie|poncho|\bcoat/i, ['torso', ...ARMS]],
  [/pants|trousers|jeans|chaps|leggings|stockings|skirt/i, LEGS],
  [/trench|duster|(long|over) ?coat|cloak|\b(robe|dress)/i, BELOW_THE_NECK],
  [
    /(?<!pur)suits?\b|clothes|clothing|wear\b|uniform|fatigues|overall|all-over|battle ?gear|leathers/i,
    BELOW_THE_NECK,
  ],
];

const SP = /\bSP ?[:=]? ?(\d+)|\b(\d+) ?SP\b/i;
const PART = String.raw`(?:head|skull|torso|chest|arms|legs|(?:right |left |[rl]\.? ?)(?:arm|leg))\b`;
const PARTS = `(?<parts>${PART}(?: ?(?:/|&|and) ?${PART}){0,5})`;
const PART_FIRST = new RegExp(String.raw`\b${PARTS} ?[:=-]? ?(?:SP ?)?(?<sp>\d+)`, 'gi');
const SP_FIRST = new RegExp(String.raw`(?<!\d)(?<sp>\d+) ?(?:SP ?)?(?:on )?${PARTS}`, 'gi');
const EV = /\bEV ?[:=]? ?([-+]?\d+)/i;
const IMPLIES_SP =
  /skin ?weave|sub-?dermal armou?r|\barmou?r(ed)?\b|kevlar|\bflak|(metal|battle) ?gear/i;

export interface ProseArmour {
  armour: FoundArmour;
  /** Where it is taken to be worn, if the text does not say; empty if there is no telling. */
  guess: string | undefined;
}

export function armourIn(thing: string, implanted: boolean): ProseArmour | undefined {
  const sp = statedSp(thing);
  if (!sp) return undefined;

  const [partFirst = [], spFirst = []] = [PART_FIRST, SP_FIRST].map((order) => [
    ...thing.matchAll(order),
  ]);
  const byPart = spFirst.length > partFirst.length ? spFirst : partFirst;
  const parts = coveredBy(BODY_PARTS, thing);
  const covers = parts.length > 0 ? parts : coveredBy(GARMENTS, thing);
  const spAt = (location: Location): unknown => {
    const own = byPart.find(({ groups }) =>
      coveredBy(BODY_PARTS, groups?.parts ?? '').includes(location),
    );
    return own?.groups?.sp ?? (covers.includes(location) ? sp : 0);
  };
  const armour = {
    name: nameOf(thing),
    sp: byLocation(spAt),
    ev: EV.exec(thing)?.[1],
    hard: /\bhard\b/i.test(thing),
    worn: true,
    implanted,
  };
  const isStated = parts.length > 0 || /skin ?weave/i.test(thing);
  return { armour, guess: isStated ? undefined : placesNamed(covers) };
}

export function statedSp(text: string): string | undefined {
  const stated = SP.exec(text);
  return stated?.[1] ?? stated?.[2];
}

export function impliesArmour(thing: string): boolean {
  return IMPLIES_SP.test(thing);
}

export function placesNamed(locations: Location[]): string {
  return locations.map((location) => LOCATION_NAMES[location].toLowerCase()).join(', ');
}

function coveredBy(coverings: Coverings, text: string): Location[] {
  const named = coverings.filter(([pattern]) => pattern.test(text));
  return LOCATIONS.filter((location) => named.some(([, covers]) => covers.includes(location)));
}

function nameOf(thing: string): string {
  const [beforeBrackets = ''] = thing.split(/[([]|\bSP ?[:=]? ?\d/i);
  return (
    beforeBrackets.replace(SP, '').replace(/^[\s,:-]+|[\s,:-]+$/g, '') ||
    thing.replace(SP, '').trim()
  );
}
