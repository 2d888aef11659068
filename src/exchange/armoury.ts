import * as v from 'valibot';
import { Count, Id } from '../rules/core/schema';

export const ArmouryItemSchema = v.object({ id: Id, rev: Count });
