// The hits of one attack: how many, and telling them and their targets apart.

import type { Outcome } from '../../contracts/action';
import type { Roll } from '../../core/dice';
import type { Form } from '../../core/form';
import { named, type Working } from '../../core/workings';
import { LOCATION_NAMES } from '../sheet/armour';
import type { Location } from '../sheet/sheet';

const MAX_HITS = 200;

export function chooseHits(form: Form): number {
  const field = { id: 'hits', label: 'Hits', min: 1, max: MAX_HITS, initial: 1 };
  return form.number({ ...field, place: 'chip' });
}

export function numbered(roll: Roll, index: number, hits: number): Roll {
  if (hits === 1) return roll;
  return (request) => roll({ ...request, label: `${request.label}, hit ${index + 1} of ${hits}` });
}

export function namedHit(damage: Working, index: number, location: Location): Working {
  return named(`Hit ${index + 1}, ${LOCATION_NAMES[location].toLowerCase()}`, damage);
}

/** Says whose dice are being asked for. */
export function labelled(name: string, roll: Roll): Roll {
  return (request) => roll({ ...request, label: `${name}: ${request.label}` });
}

export function workingsOf(name: string, { workings = [] }: Outcome): Working[] {
  return workings.map((working) => named(`${name}: ${working.label}`, working));
}

/** An outcome, with the roll that led to it put first. */
export function precededBy(words: string, workings: Working[], outcome: Outcome): Outcome {
  return {
    ...outcome,
    details: [words, ...(outcome.details ?? [])],
    workings: [...workings, ...(outcome.workings ?? [])],
  };
}

/** Several outcomes as one, with all their details. */
function merged(summary: string, outcomes: Outcome[]): Outcome {
  return {
    summary,
    details: outcomes.flatMap(({ details = [] }) => details),
    workings: outcomes.flatMap(({ workings = [] }) => workings),
    changed: outcomes.flatMap(({ changed }) => changed),
    shots: outcomes.flatMap(({ shots = [] }) => shots),
    seen: outcomes.flatMap(({ seen = [] }) => seen),
  };
}

/** An outcome, and what else the same attack did. */
export function alongside(main: Outcome, other: Outcome): Outcome {
  return { ...main, ...merged(`${main.summary} · ${other.summary}`, [main, other]) };
}

/** One summary, with a line under it for each hit. */
export function together(summary: string, hits: Outcome[]): Outcome {
  return { ...merged(summary, hits), details: hits.map((hit) => hit.summary) };
}

/** Several targets' outcomes as one: a line for each in the summary, and their details after. */
export function byTarget(outcomes: { name: string; outcome: Outcome }[]): Outcome {
  const theirs = outcomes.map(({ name, outcome }) => ({
    ...outcome,
    summary: `${name}: ${outcome.summary}`,
    details: (outcome.details ?? []).map((line) => `${name}: ${line}`),
    workings: workingsOf(name, outcome),
  }));
  return merged(theirs.map(({ summary }) => summary).join(' · '), theirs);
}
