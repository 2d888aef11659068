import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Remarks } from '../../exchange/import/remarks';
import { Button } from '../parts/Button';
import './import.css';

const SHOWN_AT_FIRST = 6;
const SHOWN_AT_A_TIME = 200;

interface Props {
  title: string;
  lines: string[];
  /** For what must be seen before going on. */
  isWhole?: boolean;
}

/** A titled list of sentences that starts cut short. With no lines it is not there. */
export function Lines({ title, lines, isWhole }: Props): VNode | null {
  const [count, setCount] = useState(isWhole ? Infinity : SHOWN_AT_FIRST);
  if (lines.length === 0) return null;
  return (
    <div class="lines">
      <b>{title}</b>
      <ul>
        {lines.slice(0, count).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {lines.length > count && (
        <Button look="quiet" onClick={() => setCount(count + SHOWN_AT_A_TIME)}>
          {lines.length - count} more…
        </Button>
      )}
    </div>
  );
}

export function RemarkLines({ remarks }: { remarks: Remarks }): VNode {
  return (
    <>
      <div class="warning">
        <Lines title="Needs you" lines={remarks.needed} />
      </div>
      <Lines title="Assumed" lines={remarks.assumed} />
      <Lines title="Left out" lines={remarks.leftOut} />
    </>
  );
}
