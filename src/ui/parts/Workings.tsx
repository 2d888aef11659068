import type { VNode } from 'preact';
import { numeral, signed } from '../../rules/core/numbers';
import type { Line, Working } from '../../rules/core/workings';

export function WorkingList({ working }: { working: Working }): VNode {
  return (
    <dl class="working">
      {working.lines.map((line, index) => (
        <div key={index}>
          <dt>{line.label}</dt>
          <dd>{shown(line)}</dd>
        </div>
      ))}
      <div class="total">
        <dt>{working.label}</dt>
        <dd>{numeral(working.value)}</dd>
      </div>
    </dl>
  );
}

export function Workings({ workings }: { workings: Working[] }): VNode {
  return (
    <>
      {workings.map((working, index) => (
        <WorkingList key={index} working={working} />
      ))}
    </>
  );
}

function shown({ effect, value }: Line): string {
  if (effect === 'add') return signed(value);
  return effect === 'becomes' ? `→ ${numeral(value)}` : numeral(value);
}
