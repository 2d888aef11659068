import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../rules/core/numbers';
import { Button } from '../parts/Button';

const LEVELS = range(1, 10);

interface Props {
  name: string;
  /** How many skills wait after this one. */
  more: number;
  onLevel: (level: number) => void;
  onSkip: () => void;
  onStop: () => void;
}

/** Asks for one skill's level after another, a tap each, with the keys staying under the finger. */
export function LevelPad({ name, more, onLevel, onSkip, onStop }: Props): VNode {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    root.current?.scrollIntoView({ block: 'center' });
    root.current?.focus();
  }, []);
  const typeLevel = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey, repeat } = event;
    if (!/^\d$/.test(key) || ctrlKey || metaKey || altKey) return;
    // Beside Play, the digit would also be taken for a die.
    event.stopPropagation();
    if (!repeat) onLevel(Number(key) || 10);
  };
  return (
    <section class="card levels" aria-label="Levels" tabIndex={-1} ref={root} onKeyDown={typeLevel}>
      <div aria-live="polite">
        <h2>{name}</h2>
        <p class="note">
          What level? {more > 0 ? `${more} more after this.` : 'This is the last.'}
        </p>
      </div>
      <div class="pad">
        {LEVELS.map((level) => (
          <button key={level} type="button" class="key" data-repeats onClick={() => onLevel(level)}>
            {level}
          </button>
        ))}
      </div>
      <div class="buttons">
        <Button onClick={onSkip}>Leave at 0</Button>
        <Button onClick={onStop}>Set the rest later</Button>
      </div>
    </section>
  );
}
