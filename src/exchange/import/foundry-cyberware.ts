// The cyberware that is installed in a Foundry actor. From version 1.1 on it says what it does.
import { LIMITS, type Limb } from '../../rules/cyberpunk/sheet/sheet';
import { zonesOf } from './armour';
import type { FoundBonus, FoundImplant } from './found';
import {
  aboutOf,
  isEquipped,
  isSwitchedOn,
  systemOf,
  typeOf,
  worksAs,
  worksOf,
} from './foundry-items';
import { at, entriesOf, flagOf, lineOf, nameIn } from './loose';
import { implantsIn } from './prose-cyberware';
import { numberIn, wholeIn } from './remarks';
import { statNamed } from './stats';

/** Foundry has one SDP, at which a limb is destroyed. It is useless this much sooner. */
const USELESS_SOONER = 10;
const CHECKS = { Initiative: 'initiative', SaveStun: 'stunSave' };
const PLACES: Record<string, Limb> = {
  'right arm': 'rightArm',
  'left arm': 'leftArm',
  'right leg': 'rightLeg',
  'left leg': 'leftLeg',
};

export function isInstalled(item: unknown): boolean {
  return typeOf(item) === 'cyberware' && isEquipped(item);
}

/** `skillOf` gives the name for a key, which is a skill's id or its name. */
export function foundryImplants(
  system: unknown,
  items: unknown[],
  skillOf: (key: string) => string,
): FoundImplant[] {
  const installed = items.filter(isInstalled);
  const byId = new Map(installed.map((item) => [nameIn(item, '_id'), item]));
  return installed.flatMap((item): FoundImplant[] => {
    const name = nameIn(item);
    const humanity = [at(systemOf(item), 'humanityLoss')];
    const plain = { name, humanity, active: isSwitchedOn(item) };
    const about = lineOf(aboutOf(item));
    if (!worksOf(item)) return [{ ...plain, words: about ? `${name} (${about})` : name }];

    const parent = byId.get(nameIn(at(systemOf(item), 'Module'), 'ParentId'));
    const stated = { ...plain, ...limbOf(item, parent, system) };
    const [chip, ...chips] = chipsOf(item, skillOf);
    const bonuses = bonusesOf(item, skillOf);
    return [{ ...withUsualWorks({ ...stated, bonuses }), ...chip, name }, ...chips];
  });
}

/** Foundry has no field for a link, a timer or quicker healing, so those go by the name. */
function withUsualWorks(implant: FoundImplant): FoundImplant {
  const [usual] = implantsIn({ name: implant.name, words: implant.name, active: true });
  const { limb, limbOption, ...parts } = usual?.parts ?? {};
  const heals = usual?.bonuses?.filter(({ to }) => to.startsWith('healing')) ?? [];
  const option = implant.parts?.limbOption;
  return {
    ...implant,
    active: implant.active || parts.timer !== undefined,
    bonuses: [...(implant.bonuses ?? []), ...heals],
    parts: {
      ...parts,
      ...implant.parts,
      ...(option && limbOption && { limbOption: { ...option, punch: limbOption.punch } }),
    },
  };
}

function bonusesOf(item: unknown, skillOf: (key: string) => string): FoundBonus[] {
  const works = worksOf(item);
  const toStats = (amounts: unknown): FoundBonus[] =>
    entriesOf(amounts).flatMap(([key, amount]) => {
      const to = statNamed(key);
      return to ? [{ to, amount }] : [];
    });
  const penalties = worksAs(item, 'armor') ? toStats(at(works, 'Penalties')).map(lowering) : [];
  if (!worksAs(item, 'characteristic')) return penalties;
  return [
    ...toStats(at(works, 'Stat')),
    ...Object.entries(CHECKS).map(([key, to]) => ({ to, amount: at(works, 'Checks', key) })),
    ...entriesOf(at(works, 'Skill')).map(([key, amount]) => ({
      to: 'skill',
      skill: skillOf(key),
      amount,
    })),
    ...penalties,
  ];
}

/** A penalty is entered with either sign. */
function lowering(bonus: FoundBonus): FoundBonus {
  const amount = numberIn(bonus.amount);
  return amount === undefined ? bonus : { ...bonus, amount: -Math.abs(amount) };
}

function chipsOf(item: unknown, skillOf: (key: string) => string): FoundImplant[] {
  if (!worksAs(item, 'chip')) return [];
  const active = isSwitchedOn(item) && flagOf(at(worksOf(item), 'ChipActive')) === true;
  return entriesOf(at(worksOf(item), 'ChipSkills')).map(([key, level]) => ({
    name: `${skillOf(key)} chip`,
    active,
    chip: { skill: skillOf(key), level },
  }));
}

function limbOf(item: unknown, parent: unknown, actor: unknown): Partial<FoundImplant> {
  const sdp = worksAs(item, 'implant') && wholeIn(at(worksOf(item), 'SDP'), LIMITS.sdp);
  if (!sdp) return {};
  const sideOf = (one: unknown): string => nameIn(at(systemOf(one), 'CyberBodyType'), 'Location');
  const zone = `${sideOf(item) || sideOf(parent)} ${nameIn(systemOf(item), 'MountZone')}`;
  const place = PLACES[zone.toLowerCase()];
  if (!place) return {};
  if (flagOf(at(systemOf(item), 'Module', 'IsModule'))) {
    return { parts: { limbOption: { at: place, sdp, punch: 0 } } };
  }
  const [whole, left] = ['sum', 'current'].map((key) =>
    numberIn(zonesOf(at(actor, 'sdp', key))[place]),
  );
  const useless = sdp > USELESS_SOONER ? sdp - USELESS_SOONER : sdp;
  return {
    parts: { limb: { punch: 1, at: place, useless, destroyed: sdp } },
    // A new sheet stores 0 left, which Foundry itself reads as whole.
    damage: left ? Math.max(0, (whole || sdp) - left) : 0,
  };
}
