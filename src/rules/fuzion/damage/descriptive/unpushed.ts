import type { DescriptiveWounds } from './stored';

/** A push of willpower lasts no longer than the fight. */
export function unpushed(hurts: DescriptiveWounds): DescriptiveWounds {
  return hurts.resisting.length > 0 ? { ...hurts, resisting: [] } : hurts;
}
