import type { ComponentChildren, VNode } from 'preact';

export interface ReadoutLine {
  title: string;
  facts: string;
  warning?: string | undefined;
  buttons?: ComponentChildren;
}

/** The words under the map. They are read out whenever the cursor moves. */
export function Readout({ readings }: { readings: ReadoutLine[] }): VNode {
  const spoken = readings.flatMap(({ title, facts, warning }) => [title, facts, warning ?? []]);
  return (
    <section class="map-readout" aria-label="On the map">
      <p class="unseen" role="status">
        {spoken.flat().join('. ')}
      </p>
      {readings.map(({ title, facts, warning, buttons }, index) => (
        <div key={index} class="map-reading">
          <p aria-hidden="true">
            <b>{title}</b> <span class="note">{facts}</span>{' '}
            {warning && <span class="fault">{warning}</span>}
          </p>
          {buttons}
        </div>
      ))}
    </section>
  );
}
