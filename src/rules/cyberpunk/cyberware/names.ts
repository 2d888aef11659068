// From an item's name, as files and people write it, to the starter that does what it does.
import type { Implant } from './install';
import { CYBERWARE } from './starters';

const SECOND = /(?<![\dd])2(?![\dd])|\bII\b|\btwo\b/i;
const LEFT = /\bleft\b|\bL\b/i;

/** The first that fits. Where a name leaves a choice it is the lesser item, or the right limb. */
const NAMES: [all: RegExp[], starter: Implant][] = [
  [[/keren[sz]/i, SECOND], CYBERWARE.kerenzikov2],
  [[/keren[sz]/i], CYBERWARE.kerenzikov1],
  [[/sand[ei]vist/i], CYBERWARE.sandevistan],
  [[/adrenal\w* ?boost/i], CYBERWARE.adrenal],
  [[/smart? ?(gun|weapon)? ?link|weapons? ?link|\bWLNK/i], CYBERWARE.link],
  [[/(muscle|bone).{0,12}lace/i], CYBERWARE.lace],
  [[/graft\w* muscle|muscle graft/i, SECOND], CYBERWARE.muscle2],
  [[/graft\w* muscle|muscle graft/i], CYBERWARE.muscle1],
  [[/frame/i, /omega|Ω|\b16\b/i], CYBERWARE.frame16],
  [[/frame/i, /beta|β|\b14\b/i], CYBERWARE.frame14],
  [[/frame/i, /linear|sigma|Σ|\b12\b/i], CYBERWARE.frame12],
  [[/skin.?weave/i], CYBERWARE.skinweave],
  [[/sub-?dermal (torso )?armou?r/i], CYBERWARE.subdermal],
  [[/nano.?surgeon/i], CYBERWARE.nanosurgeons],
  [[/antibod/i], CYBERWARE.antibodies],
  [[/cyber.?arm\b|standard arm\b/i, LEFT], CYBERWARE.leftArm],
  [[/cyber.?arm\b|standard arm\b/i], CYBERWARE.rightArm],
  [[/cyber.?leg\b|standard leg\b/i, LEFT], CYBERWARE.leftLeg],
  [[/cyber.?leg\b|standard leg\b/i], CYBERWARE.rightLeg],
  [[/myom[ae]r/i], CYBERWARE.myomar],
  [[/hydraulic ram/i], CYBERWARE.rams],
  [[/reinforced joint/i], CYBERWARE.joints],
];

/** The starter under this name. Its id and its Humanity cost are the caller's to replace. */
export function cyberwareNamed(name: string): Implant | undefined {
  const starter = NAMES.find(([all]) => all.every((pattern) => pattern.test(name)))?.[1];
  return starter && { ...starter, name };
}
