import { cannotAct } from '../../able';
import { type Action, instant, type Outcome } from '../../action';
import { spoken } from '../../core/dice';
import { range } from '../../core/numbers';
import { withCondition, withTurn } from '../../fighter';
import type { CyberpunkScene } from '../scene';
import { countIn } from './queue';
import { afterActing, nextSegment, SEGMENTS, type SegmentsTurn, turnOf } from './turn';

const HOLD_REASONS = ['someone shows', 'someone shoots', 'the door opens', 'on my signal'];
const MAX_LENGTH = 20 * SEGMENTS;

/** The segment in which the actor would act. A holder cuts in wherever the count stands. */
export function actingSegment(scene: CyberpunkScene): number | undefined {
  const own = nextSegment(scene.actor, scene.clock);
  if (turnOf(scene.actor).holding === undefined) return own;
  return (scene.clock && countIn(scene)) ?? own ?? 1;
}

export function clockAfter(scene: CyberpunkScene): Outcome['clock'] {
  const segment = scene.clock && countIn(scene);
  return segment ? { segment } : undefined;
}

export function noAction(scene: CyberpunkScene): string | undefined {
  if (turnOf(scene.actor).total === null) return 'Roll initiative first.';
  return actingSegment(scene) === undefined ? 'No action is left this turn.' : cannotAct(scene);
}

function spend(
  scene: CyberpunkScene,
  words: string,
  more?: (segment: number) => Partial<SegmentsTurn>,
): Outcome {
  const segment = actingSegment(scene) ?? 1;
  const segments = { ...afterActing(scene.actor, segment), ...more?.(segment) };
  return {
    summary: `${words} on ${segment}`,
    changed: [withCondition(withTurn(scene.actor, { segments }), { defending: false })],
    clock: clockAfter(scene),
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

export function trigger(scene: CyberpunkScene): Action {
  const { total, spent } = turnOf(scene.actor);
  const latest = Math.max(1, total ?? 1);
  const heldOn = Math.max(latest, spent.at(-1) ?? SEGMENTS);
  const request = spoken('In which segment?', latest, heldOn, range(latest, heldOn).toReversed());
  return {
    id: 'trigger',
    label: 'Trigger',
    refusal: cannotAct(scene),
    plan: () => ({
      resolve(roll) {
        // A lone player's phone does not know the count.
        const segment = scene.clock ? (actingSegment(scene) ?? 1) : roll(request);
        const segments = { total: segment, spent, triggered: true };
        return {
          summary: `Hold triggered on ${segment}`,
          changed: [withTurn(scene.actor, { segments })],
        };
      },
    }),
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

export function cutShort({ actor }: CyberpunkScene): Action {
  const { total, spent } = turnOf(actor);
  return instant('cut', 'Cut short', () => ({
    summary: 'Cut a long action short',
    changed: [withTurn(actor, { segments: { total, spent } })],
  }));
}
