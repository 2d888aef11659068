import * as v from 'valibot';

/** How wounds are being looked after. It is kept with them, and a new wound ends it. */
export const CareSchema = v.partial(
  v.object({
    /** The skill that they were treated with. */
    skill: v.picklist(['firstaid', 'medicaltech']),
    /** Points healed that do not yet clear a box. */
    healed: v.pipe(v.number(), v.finite(), v.minValue(0)),
    /** A treatment has failed since the last day passed. */
    isTried: v.boolean(),
  }),
);

export type Care = v.InferOutput<typeof CareSchema>;
export type MedicalSkill = NonNullable<Care['skill']>;
