import * as v from 'valibot';

export const PlainTurnSchema = v.object({});
