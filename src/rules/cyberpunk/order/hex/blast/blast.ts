import { type Action, type Outcome, type Plan, refused } from '../../../../contracts/action';
import type { Roll } from '../../../../core/dice';
import type { Form } from '../../../../core/form';
import type { Battlefield } from '../../../../map/battlefield';
import { askForHex, direction, type Hex, hexName, hexNamed, neighbour } from '../../../../map/grid';
import { type Sightline, sightline } from '../../../../map/sightline';
import { isWall } from '../../../../map/terrain';
import { tokenOf } from '../../../../map/tokens';
import { type BlastKind, GENERIC_ID, genericWeapon, isOfKind } from '../../../attack/blast-kinds';
import {
  blastPower,
  type Caught,
  catchWords,
  caughtIn,
  chooseCaught,
  hitEach,
} from '../../../attack/caught';
import { together } from '../../../attack/hits';
import type { CyberpunkScene } from '../../../scene';
import { loadWritten } from '../../../sheet/load-names';
import type { Weapon } from '../../../sheet/sheet';
import { asLoaded } from '../../../sheet/spares';
import { carried } from '../../../sheet/weapons';
import { STAND_IN_MP } from '../costs';
import { areaWords, blastArea, type Charge, chooseCharge } from './charge';
import { aimAtHex, GOES_OFF, type Landing } from './throw';

/** Where a blast is meant to go off. */
interface Site {
  line?: Sightline | undefined;
  refusal?: string;
  /** Where it does, after any scatter. Who is caught is not known for a throw at miniatures. */
  strike(wide?: number): {
    where: string;
    caught: Caught[] | undefined;
    bouncedOff?: string | undefined;
  };
}

const GENERIC_NOTE = 'The text gives no damage for a blast, so the usual one here is our stand-in.';
const DELIVERIES = [
  { id: 'aimed', label: 'Aim it', note: `${STAND_IN_MP} MP` },
  { id: 'lands', label: 'It goes off', note: 'no roll' },
];
const DAMAGES = ['4d6', '7d6', '4d10', '6d10', '8d10'];

export function blast(scene: CyberpunkScene): Action {
  // A charge can go off beside anyone. Only aiming one takes an action, but a player waits for their go.
  const needs = scene.strangers ? 'consciousness' : 'nothing';
  return { id: 'blast', label: 'Blast', needs, plan: (form) => planBlast(scene, form) };
}

function planBlast(scene: CyberpunkScene, form: Form): Plan {
  const charge = chooseCharge(form);
  const isAimed =
    charge.kind.delivery !== 'placed' &&
    form.choose({ id: 'delivery', label: 'Delivery', choices: DELIVERIES }).id === 'aimed';
  const weapon = chooseWeapon(scene, form, charge.kind);
  const site = scene.map ? onMap(scene, scene.map, form, charge) : onTable(scene, form, isAimed);
  const intended = site.strike();
  const spot = { line: site.line, meantFor: intended.caught ?? [] };
  const { land, ...delivery } = isAimed ? aimAtHex(scene, form, weapon, spot) : GOES_OFF;
  const power = blastPower(scene, weapon);
  if (site.refusal) return refused(site.refusal);
  if (!power.ok) return refused(power.reason);

  const resolve = (roll: Roll): Outcome => {
    const landing = land(roll);
    const { where, caught, bouncedOff } = site.strike(landing.wide);
    const fallout = {
      weapon,
      power: power.words,
      caught: caught ?? [],
      paid: landing.changed,
    };
    const hits = hitEach(scene, fallout, roll);
    const effect = caught ? catchWords(caught) : `one hit of ${power.words}, ${areaWords(charge)}`;
    const all = together(`${charge.kind.label}${where}: ${effect}`, hits);
    return {
      ...all,
      details: [...landingWords(landing, bouncedOff), ...(all.details ?? [])],
      workings: [...landing.workings, ...(all.workings ?? [])],
      changed: [...landing.changed, ...all.changed],
    };
  };
  const { where, caught } = intended;
  const preview = caught ? catchWords(caught) : areaWords(charge);
  const notes = [...(delivery.notes ?? []), ...(weapon.id === GENERIC_ID ? [GENERIC_NOTE] : [])];
  return { ...delivery, notes, subtitle: `${charge.kind.label}${where}: ${preview}`, resolve };
}

function chooseWeapon({ actor }: CyberpunkScene, form: Form, kind: BlastKind): Weapon {
  const own = carried(actor.sheet).filter((weapon) => isOfKind(weapon, kind));
  const generic = genericWeapon(kind);
  const choices = [
    ...own.map((weapon) => ({
      id: weapon.id,
      label: weapon.name,
      weapon: asLoaded(actor, weapon),
    })),
    { id: generic.id, label: 'Another', weapon: generic },
  ];
  const { weapon } = form.choose({ id: 'weapon', label: 'Weapon', choices });
  if (weapon !== generic) return weapon;
  const field = { id: 'damage', label: 'Damage', initial: generic.damage, suggestions: DAMAGES };
  const damage = form.text(field);
  return { ...generic, damage, load: loadWritten(damage) };
}

function onMap(scene: CyberpunkScene, map: Battlefield, form: Form, charge: Charge): Site {
  const hex = hexNamed(map, form.text({ id: 'hex', label: 'At hex', example: 'C7' }));
  if (hex === undefined || isWall(map, hex)) {
    const refusal = hex === undefined ? askForHex(map) : `${hexName(map, hex)} is a wall.`;
    return { refusal, strike: () => ({ where: '', caught: [] }) };
  }
  const token = tokenOf(map, scene.actor.id);
  return {
    line: token && sightline(map, token.hex, hex),
    strike(wide) {
      const { centre, bouncedOff } = scattered(map, hex, wide);
      const caught = caughtIn(scene, map, blastArea(map, centre, charge));
      return { where: ` at ${hexName(map, centre)}`, caught, bouncedOff };
    },
  };
}

function scattered(
  map: Battlefield,
  hex: Hex,
  facing: number | undefined,
): { centre: Hex; bouncedOff?: string } {
  if (facing === undefined) return { centre: hex };
  const wide = neighbour(map, hex, facing);
  if (wide === undefined) return { centre: hex, bouncedOff: 'the edge of the map' };
  return isWall(map, wide) ? { centre: hex, bouncedOff: 'a wall' } : { centre: wide };
}

function landingWords({ versus, wide }: Landing, bouncedOff: string | undefined): string[] {
  if (versus === undefined) return [];
  if (wide === undefined) return [`${versus}: on target`];
  const way = direction(wide).name;
  if (bouncedOff) return [`${versus}: bounces back off ${bouncedOff} to the ${way}`];
  return [`${versus}: one hex ${way}`];
}

function onTable(scene: CyberpunkScene, form: Form, isAimed: boolean): Site {
  const caught = isAimed ? undefined : chooseCaught(scene, form);
  return { strike: () => ({ where: '', caught }) };
}
