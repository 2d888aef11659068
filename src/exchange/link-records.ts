import * as v from 'valibot';
import { Count, Id } from '../rules/core/schema';

export const LINK_RECORDS = { boards: v.object({ id: Id, rev: Count }) };
