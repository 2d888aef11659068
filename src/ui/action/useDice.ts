import { useLayoutEffect, useState } from 'preact/hooks';
import type { Scene } from '../../rules/contracts/scene';
import type { Request, Rule } from '../../rules/core/dice';
import { type Progress, replay, rollOn } from '../../rules/core/replay';
import { fairDie } from '../../store/random';
import { depthNow, stepIn, stepOut } from '../app/route';

interface Tap {
  answers: number[];
  /** The app was asked to roll. */
  isRolled: boolean;
  /** Its place in the browser's history. */
  depth: number;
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
  // The browser's Back takes back one tap, as ours does.
  useLayoutEffect(() => {
    const follow = (): void =>
      setSteps((taken) => taken.filter(({ depth }) => depth <= depthNow()));
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  const takeBack = (taps: number): void => {
    setSteps(steps.slice(0, steps.length - taps));
    stepOut(taps);
  };

  const isOtherNpcs = ({ by }: Request): boolean =>
    by !== scene.actor.id && scene.fighters.some(({ id, kind }) => id === by && kind === 'npc');
  const advance = (given: number[], isRolled: boolean): void => {
    // Once the app rolls for an NPC it finishes the job; a player is asked again after a decision.
    const rollsAll =
      isRolled || (scene.actor.kind === 'npc' && steps.some((step) => step.isRolled));
    const next = rollOn(rule, given, fairDie, rollsAll ? undefined : isOtherNpcs);
    if (replay(rule, next).state === 'done') onDone(next);
    else stepIn((depth) => setSteps([...steps, { answers: next, isRolled, depth }]));
  };

  return {
    progress: replay(rule, answers),
    taps: steps.length,
    answer: (value) => advance([...answers, value], false),
    rollForMe: () => advance(answers, true),
    confirm: () => advance(answers, false),
    back: () => takeBack(1),
    restart: () => takeBack(steps.length),
  };
}
