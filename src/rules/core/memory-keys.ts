/** Starts the key of a choice that is kept for one fight. */
export const OF_FIGHT = 'fight:';

/** Starts the key of the toggles that were used last, which are offered but not switched on. */
export const LATELY = 'lately:';
