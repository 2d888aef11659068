import { useState } from 'preact/hooks';
import type { Scene } from '../../rules/contracts/scene';
import type { Request, Rule } from '../../rules/core/dice';
import { type Progress, replay, rollOn } from '../../rules/core/replay';
import { fairDie } from '../../store/random';

interface Tap {
  answers: number[];
  /** The app was asked to roll. */
  isRolled: boolean;
}

export interface Dice {
  progress: Progress<unknown>;
  /** How many times something was tapped. */
  taps: number;
  answer(value: number): void;
  rollForMe(): void;
  /** For a rule that asks for nothing. */
  confirm(): void;
  back(): void;
  restart(): void;
}

/** Walks a rule die by die, and hands over the answers once it has all that it needs. */
export function useDice(
  rule: Rule<unknown>,
  scene: Scene,
  onDone: (answers: number[]) => void,
): Dice {
  const [steps, setSteps] = useState<Tap[]>([]);
  const answers = steps.at(-1)?.answers ?? [];

  const isOtherNpcs = ({ by }: Request): boolean =>
    by !== scene.actor.id && scene.fighters.some(({ id, kind }) => id === by && kind === 'npc');
  const advance = (given: number[], isRolled: boolean): void => {
    // Once the app rolls for an NPC it finishes the job; a player is asked again after a decision.
    const rollsAll =
      isRolled || (scene.actor.kind === 'npc' && steps.some((step) => step.isRolled));
    const next = rollOn(rule, given, fairDie, rollsAll ? undefined : isOtherNpcs);
    if (replay(rule, next).state === 'done') onDone(next);
    else setSteps([...steps, { answers: next, isRolled }]);
  };

  return {
    progress: replay(rule, answers),
    taps: steps.length,
    answer: (value) => advance([...answers, value], false),
    rollForMe: () => advance(answers, true),
    confirm: () => advance(answers, false),
    back: () => setSteps(steps.slice(0, -1)),
    restart: () => setSteps([]),
  };
}
