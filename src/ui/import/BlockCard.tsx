import type { VNode } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { writeBlock } from '../../exchange/import/blocks/write';
import type { Character } from '../../game/character';
import { CopyButton } from '../links/CopyButton';
import { Card } from '../parts/Card';

/** The text is shown, since plain http has no clipboard and it must then be copied by hand. */
export function BlockCard({ character }: { character: Character }): VNode {
  const id = useId();
  const end = useRef<HTMLParagraphElement>(null);
  useEffect(() => end.current?.scrollIntoView({ block: 'center' }), []);
  const text = writeBlock(character);
  return (
    <Card title="As text">
      <div class="text">
        <label for={id}>Stat block</label>
        <textarea
          id={id}
          rows={8}
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </div>
      <CopyButton label="Copy the text" text={text} look="primary" />
      <p class="note" ref={end}>
        Import reads it back to the same numbers. Notes and wounds are not in it.
      </p>
    </Card>
  );
}
