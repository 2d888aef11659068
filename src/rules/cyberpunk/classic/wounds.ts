import * as v from 'valibot';

export const ClassicWoundsSchema = v.object({});
