export const STATS = ['INT', 'REF', 'TECH', 'COOL', 'ATTR', 'LUCK', 'MA', 'BODY', 'EMP'] as const;
export const LOCATIONS = ['head', 'torso', 'rightArm', 'leftArm', 'rightLeg', 'leftLeg'] as const;
export const LIMBS = ['rightArm', 'leftArm', 'rightLeg', 'leftLeg'] as const;
export const FITTING_IDS = ['laser', 'scope', 'smartgun', 'goggles', 'telescopic'] as const;
/** The skills that the rules look for, and those that weapons are commonly used with. */
export const SKILL_IDS = [
  'archery',
  'athletics',
  'awareness',
  'brawling',
  'combatsense',
  'dodge',
  'fencing',
  'firstaid',
  'handgun',
  'heavyweapons',
  'martialarts',
  'medicaltech',
  'melee',
  'rifle',
  'submachinegun',
] as const;
export const BLAST_IDS = [
  'grenade',
  'molotov',
  'flame',
  'mine',
  'claymore',
  'c6',
  'rpg',
  'missile',
  'micro',
] as const;

export const MOVE_IDS = [
  'strike',
  'kick',
  'block',
  'dodge',
  'throw',
  'hold',
  'escape',
  'choke',
  'sweep',
  'grapple',
] as const;
export const RELIABILITY_IDS = ['very', 'standard', 'unreliable'] as const;
/** A d10 at or under `failsUpTo` fails. */
export const RELIABILITY = {
  very: { label: 'Very reliable', failsUpTo: 3 },
  standard: { label: 'Standard', failsUpTo: 5 },
  unreliable: { label: 'Unreliable', failsUpTo: 8 },
};

export type SkillId = (typeof SKILL_IDS)[number];
export type MoveId = (typeof MOVE_IDS)[number];
export type BlastId = (typeof BLAST_IDS)[number];
export type Stat = (typeof STATS)[number];
export type Location = (typeof LOCATIONS)[number];
export type Limb = (typeof LIMBS)[number];

export const LIMITS = {
  stat: { min: 1, max: 30 },
  skill: { min: 0, max: 20 },
  modifier: { min: -30, max: 30 },
  pf: { min: 0, max: 999 },
  range: { min: 1, max: 100_000 },
  rounds: { min: 0, max: 9999 },
  spares: { min: 0, max: 99 },
  sp: { min: 0, max: 999 },
  ev: { min: 0, max: 30 },
  improvementPoints: { min: 0, max: 999_999 },
  multiplier: { min: 1, max: 10 },
  reputation: { min: 0, max: 10 },
  /** Under 0 it is therapy. */
  humanity: { min: -300, max: 300 },
  sdp: { min: 1, max: 999 },
  addedSdp: { min: 0, max: 999 },
  punch: { min: 1, max: 10 },
  addedPunch: { min: 0, max: 10 },
};
