import type { VNode } from 'preact';
import type { Difference } from '../../game/links/differences';

export function DifferenceList({ differences }: { differences: Difference[] }): VNode {
  return (
    <dl class="facts">
      {differences.map(({ label, from, to }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            {from !== undefined && <span class="note">{from} → </span>}
            <b>{to}</b>
          </dd>
        </div>
      ))}
    </dl>
  );
}
