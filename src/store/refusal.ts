/** A reason, in the player's words, why a gesture changed nothing. Trying again will not help. */
export class Refusal extends Error {}
