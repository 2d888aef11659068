import * as v from 'valibot';
import { Id, Name, Notes, rows, whole } from '../core/schema';
import { COUNT, MONEY } from './belongings';

/** The fields of `Belongings`, for each family's sheet. */
export const BELONGINGS = {
  gear: rows(v.object({ id: Id, name: Name, count: whole(COUNT), note: v.optional(Notes) })),
  money: whole(MONEY),
  payments: rows(v.object({ id: Id, amount: whole(MONEY), note: Name })),
};
