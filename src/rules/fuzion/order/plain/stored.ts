import * as v from 'valibot';
import { Initiative } from '../../../core/schema';

export const PhasesTurnSchema = v.object({ total: v.nullable(Initiative), acted: v.boolean() });

export type PhasesTurn = v.InferOutput<typeof PhasesTurnSchema>;

declare module '../../../contracts/state' {
  interface PlaceUnder {
    phases: PhasesTurn;
  }
}
