import * as v from 'valibot';

export const BattlefieldSchema = v.object({});
export type Battlefield = v.InferOutput<typeof BattlefieldSchema>;

/** The map with only these fighters' tokens on it. */
export function keepTokens(map: Battlefield, _ids: string[]): Battlefield {
  return map;
}
