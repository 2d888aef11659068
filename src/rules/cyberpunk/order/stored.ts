import * as v from 'valibot';
import { Count, Id } from '../../core/schema';

/** The semi-automatic that the last action fired, and the shots that the action has left. */
export const FiringSchema = v.object({ weapon: Id, left: Count });

export type Firing = v.InferOutput<typeof FiringSchema>;
