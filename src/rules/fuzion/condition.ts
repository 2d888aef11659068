import * as v from 'valibot';

export const HeldPowerSchema = v.object({});
export const FUZION_WOUNDS = {};
export const FUZION_TURNS = {};
