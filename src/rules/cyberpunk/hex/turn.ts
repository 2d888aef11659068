import * as v from 'valibot';

export const HexTurnSchema = v.object({});
