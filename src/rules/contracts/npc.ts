// An NPC in terms that every family can make a sheet of.

/** From 0, the weakest. */
export type Threat = 0 | 1 | 2 | 3;

export type Arm =
  'lightPistol' | 'mediumPistol' | 'heavyPistol' | 'smg' | 'shotgun' | 'rifle' | 'knife' | 'sword';

/** From the lightest. */
export type Outfit = 'none' | 'street' | 'light' | 'medium' | 'heavy' | 'hard';

/** What they are good at, apart from fighting. */
export type Trade = 'street' | 'watch' | 'law' | 'field' | 'road' | 'office';

export interface Build {
  role: string;
  /** Sets the stats, the skills and the cyberware. */
  threat: Threat;
  /** Added to the stats and skills of fighting. */
  training: number;
  /** Quicker on the draw than their reflexes alone would make them. */
  isProfessional: boolean;
  /** The first is in hand. */
  arms: Arm[];
  outfit: Outfit;
  trade: Trade;
}
