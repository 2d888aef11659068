import * as v from 'valibot';
import { Count, Id } from '../../core/schema';

export const SavedMapSchema = v.object({ id: Id, rev: Count });
