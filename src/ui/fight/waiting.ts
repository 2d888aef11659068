/** The turn orders' ways of not acting yet. */
export const WAITING = ['hold', 'pass'];
