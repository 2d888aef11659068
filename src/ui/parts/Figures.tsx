import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Figure } from '../../rules/core/shapes';
import { WorkingList } from './Workings';

/** Tapping a figure shows how it was worked out. */
export function Figures({ figures }: { figures: Figure[] }): VNode {
  const [openLabel, setOpenLabel] = useState<string>();
  const open = figures.find((figure) => figure.label === openLabel);
  return (
    <>
      <div class="figures" data-count={figures.length}>
        {figures.map((figure) => (
          <div key={figure.label} class={`figure ${figure.warning ? 'warning' : ''}`}>
            <b>
              {figure.prefix && `${figure.prefix} `}
              <output aria-label={figure.label} aria-live="off">
                <Amount text={figure.text} />
              </output>
            </b>
            <span aria-hidden="true">{figure.label}</span>
            {figure.working && (
              <button
                type="button"
                aria-expanded={figure === open}
                onClick={() => setOpenLabel(figure === open ? undefined : figure.label)}
              >
                <span class="unseen">Explain {figure.label}</span>
              </button>
            )}
          </div>
        ))}
      </div>
      {open?.working && (
        <div class="inset">
          <WorkingList working={open.working} />
        </div>
      )}
    </>
  );
}

/** Dice that are still to be added are set small, so that "12 + d10" fits where "12" does. */
function Amount({ text }: { text: string }): VNode {
  const [number, ...dice] = text.split(' + ');
  return (
    <>
      {number}
      {dice.length > 0 && <small> + {dice.join(' + ')}</small>}
    </>
  );
}
