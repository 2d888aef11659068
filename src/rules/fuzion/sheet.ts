import * as v from 'valibot';

export const FuzionSheetSchema = v.object({ family: v.literal('fuzion') });
export type FuzionSheet = v.InferOutput<typeof FuzionSheetSchema>;
