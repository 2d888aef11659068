import { type Action, atAnyTime, instant, type Outcome } from '../../../contracts/action';
import { withPlace } from '../../../contracts/fighter';
import { spoken } from '../../../core/dice';
import { range } from '../../../core/numbers';
import type { CyberpunkScene } from '../../scene';
import { countIn } from './queue';
import type { SegmentsTurn } from './stored';
import { afterActing, nextSegment, SEGMENTS, turnOf, unoccupied } from './turn';

const HOLD_REASONS = ['someone shows', 'someone shoots', 'the door opens', 'on my signal'];
const MAX_LENGTH = 20 * SEGMENTS;

/** The segment in which the actor would act. For a holder to act before the count is a trigger. */
export function actingSegment(scene: CyberpunkScene): number | undefined {
  const own = nextSegment(scene.actor, scene.clock);
  if (turnOf(scene.actor).holding === undefined) return own;
  if (!scene.clock) return own ?? 1;
  return own !== undefined && own === countIn(scene) ? own : triggerSegment(scene);
}

/** That of the action just taken. With none since the last hold, it is the one about to begin. */
function triggerSegment(scene: CyberpunkScene): number {
  return Math.min(heldOn(scene), Math.max(scene.clock?.actedOn ?? 1, countIn(scene) ?? 1));
}

function heldOn({ actor }: CyberpunkScene): number {
  return turnOf(actor).spent.at(-1) ?? SEGMENTS;
}

/** Only a trigger is ahead of the count. One who acts out of turn leaves it where it is. */
function countAt(scene: CyberpunkScene, segment: number): number {
  return Math.max(segment, countIn(scene) ?? segment);
}

export function clockAfter(scene: CyberpunkScene, segment: number): Outcome['clock'] {
  return { segment: countAt(scene, segment), actedOn: segment };
}

export function noAction(scene: CyberpunkScene): string | undefined {
  if (turnOf(scene.actor).total === null) return 'Roll initiative first.';
  return actingSegment(scene) === undefined ? 'No action is left this turn.' : undefined;
}

function spend(
  scene: CyberpunkScene,
  words: string,
  more?: (segment: number) => Partial<SegmentsTurn>,
): Outcome {
  const segment = actingSegment(scene) ?? 1;
  const segments = { ...afterActing(scene.actor, segment), ...more?.(segment) };
  // Waiting sets off nobody's hold.
  const waiting = segments.holding !== undefined && { actedOn: undefined };
  return {
    summary: `${words} on ${segment}`,
    changed: [withPlace(withPlace(scene.actor, { segments }), { defending: false })],
    clock: { ...clockAfter(scene, segment), ...waiting },
  };
}

export function act(scene: CyberpunkScene): Action {
  return { ...instant('next', 'Act', () => spend(scene, 'Acted')), refusal: noAction(scene) };
}

export function hold(scene: CyberpunkScene): Action {
  return {
    id: 'hold',
    label: 'Hold',
    refusal: noAction(scene),
    plan(form) {
      const holding = form.text({ id: 'until', label: 'Until', suggestions: HOLD_REASONS });
      return {
        notes: [
          'Holding costs IM. Act when it is triggered, or when the count reaches your new total.',
        ],
        resolve: () => spend(scene, 'Held', () => ({ holding })),
      };
    },
  };
}

/** A hold answers the action just taken, or cuts in before the one that is about to begin. */
export function triggers(scene: CyberpunkScene): Action[] {
  if (!scene.clock) return [calledTrigger(scene)];
  const segment = triggerSegment(scene);
  const count = countIn(scene) ?? segment;
  const trigger = instant('trigger', 'Trigger', () => triggered(scene, segment));
  const cutIn = instant('cut-in', `Cut in on ${count}`, () => triggered(scene, count));
  return (count < segment ? [trigger, cutIn] : [trigger]).map(atAnyTime);
}

/** A lone player's phone does not know the count. */
function calledTrigger(scene: CyberpunkScene): Action {
  const latest = Math.max(1, turnOf(scene.actor).total ?? 1);
  const earliest = Math.max(latest, heldOn(scene));
  const keys = range(latest, earliest).toReversed();
  const request = spoken('In which segment?', latest, earliest, keys);
  return {
    id: 'trigger',
    label: 'Trigger',
    isAnyTime: true,
    plan: () => ({ resolve: (roll) => triggered(scene, roll(request)) }),
  };
}

function triggered(scene: CyberpunkScene, segment: number): Outcome {
  const segments = { total: segment, spent: turnOf(scene.actor).spent, triggered: true };
  return {
    summary: `Hold triggered on ${segment}`,
    changed: [withPlace(scene.actor, { segments })],
    clock: { segment: countAt(scene, segment) },
  };
}

export function longAction(scene: CyberpunkScene): Action {
  const request = spoken('How many segments?', 1, MAX_LENGTH, [5, 10, 15, 20, 25, 30, 45, 60, 90]);
  return {
    id: 'long',
    label: 'Long action',
    refusal: noAction(scene),
    plan: () => ({
      notes: ['No new action starts until this one ends. A turn is 30 segments.'],
      resolve(roll) {
        const length = roll(request);
        return spend(scene, `Began an action of ${length} segments`, (at) => ({
          busyUntil: at - length,
        }));
      },
    }),
  };
}

export function cutShort({ actor, clock }: CyberpunkScene): Action {
  return atAnyTime(
    instant('cut', 'Cut short', () => ({
      summary: 'Cut a long action short',
      changed: [withPlace(actor, { segments: unoccupied(turnOf(actor), clock) })],
    })),
  );
}
