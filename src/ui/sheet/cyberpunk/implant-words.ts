// An item of cyberware in one line, for the sheet and for print.
import { boostWords } from '../../../rules/common/boost-words';
import { rivalOf } from '../../../rules/common/effects';
import { listed } from '../../../rules/core/shapes';
import type { Implant } from '../../../rules/cyberpunk/cyberware/install';
import { limbWords } from '../../../rules/cyberpunk/cyberware/limb-damage';
import { cyberlimbAt, limbName } from '../../../rules/cyberpunk/cyberware/limbs';
import { LOCATION_NAMES } from '../../../rules/cyberpunk/sheet/armour';
import type { Played } from '../../../rules/cyberpunk/sheet/stats';
import { armourSummary } from '../../armoury/summary';

export function implantWords(owner: Played, implant: Implant): string {
  const { armour, weapon, chip, strength, active, timer } = implant;
  const rival = rivalOf(owner, implant);
  return listed(
    limbFacts(owner, implant),
    optionFacts(owner, implant),
    armour && armourSummary({ ...armour, worn: true, implanted: false }),
    weapon && `Weapon, ${weapon.damage || 'no damage yet'}`,
    chip && (chip.skill ? `${chip.skill.name} ${chip.level}` : 'Tap to choose its skill'),
    strength !== undefined && `Strength ${strength}`,
    implant.smartgunLink === true && linkFacts(owner),
    boostWords(implant),
    rival !== undefined && `not with ${rival}`,
    !active && !timer && 'off',
  );
}

function limbFacts(owner: Played, { id, name, limb: own }: Implant): string | undefined {
  const limb = own && cyberlimbAt(owner, own.at);
  if (!limb) return undefined;
  const place = LOCATION_NAMES[limb.at];
  if (limb.id !== id) return `${place}: there is a cyberlimb there already`;
  const isArm = limb.at === 'rightArm' || limb.at === 'leftArm';
  return listed(
    name !== limbName(limb.at) && place,
    `SDP ${limb.useless} / ${limb.destroyed}`,
    isArm ? `punch ${limb.punch}d6` : `kick ${2 * limb.punch}d6`,
    limb.damage > 0 && `damage ${limbWords(limb)}`,
  );
}

function optionFacts(owner: Played, { limbOption: option }: Implant): string | undefined {
  if (!option) return undefined;
  const place = LOCATION_NAMES[option.at];
  if (!cyberlimbAt(owner, option.at)) return `${place}: it needs a cyberlimb there`;
  return listed(
    place,
    option.sdp > 0 && `SDP +${option.sdp}`,
    option.punch > 1 && `blows × ${option.punch}`,
  );
}

function linkFacts({ sheet }: Played): string {
  const guns = sheet.weapons.filter(({ fittings }) => fittings.includes('smartgun'));
  return `+2 with a smartgun: ${guns.map(({ name }) => name).join(', ') || 'none yet'}`;
}
