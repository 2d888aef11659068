import type { VNode } from 'preact';
import type { Body, BodyPart } from '../../rules/core/shapes';

interface Shape {
  part: BodyPart;
  name: string;
  outline: string;
  /** Where its number goes. */
  x: number;
  y: number;
}

/** Seen from the front, so the right arm is on the left. */
const SHAPES: Shape[] = [
  { part: 'head', name: 'head', outline: 'M39 1h14l7 7v13l-8 8H40l-8-8V8z', x: 46, y: 15 },
  { part: 'torso', name: 'torso', outline: 'M31 32h30l7 5-4 43H28l-4-43z', x: 46, y: 55 },
  { part: 'rightArm', name: 'right arm', outline: 'M21 37l3 25-8 25-15-3 4-39z', x: 12, y: 62 },
  { part: 'leftArm', name: 'left arm', outline: 'M71 37l-3 25 8 25 15-3-4-39z', x: 80, y: 62 },
  { part: 'rightLeg', name: 'right leg', outline: 'M27 83h18l-3 52H21l1-28z', x: 33, y: 108 },
  { part: 'leftLeg', name: 'left leg', outline: 'M65 83H47l3 52h21l-1-28z', x: 59, y: 108 },
];

/** A body with the armour over each part. `--body` sets its height. */
export function BodyChart({ body }: { body: Body }): VNode {
  const words = SHAPES.map(({ part, name }) => {
    const limb = body.cyberlimbs?.[part];
    const facts = statesOf(body, part).map((state) =>
      state === 'cyberlimb' ? `cyberlimb, ${limb?.left} of ${limb?.of}` : state,
    );
    return `${name} ${body.armour[part]}${facts.length > 0 ? ` (${facts.join(', ')})` : ''}`;
  });
  return (
    <svg
      class="body"
      viewBox="0 0 92 136"
      role="img"
      aria-label={`${body.title}: ${words.join(', ')}`}
    >
      {SHAPES.map((shape) => (
        <Part key={shape.part} shape={shape} body={body} />
      ))}
    </svg>
  );
}

function Part({ shape: { part, outline, x, y }, body }: { shape: Shape; body: Body }): VNode {
  const states = statesOf(body, part);
  const limb = body.cyberlimbs?.[part];
  return (
    <g class={[...states, body.armour[part] > 0 ? 'armoured' : ''].join(' ')}>
      <path d={outline} />
      <text x={x} y={y}>
        {states.includes('lost') ? '×' : body.armour[part]}
      </text>
      {limb && (
        <g class="structure">
          <rect x={x - 9} y={y + 11} width={16} height={4} />
          <rect x={x - 9} y={y + 11} width={(16 * Math.max(0, limb.left)) / limb.of} height={4} />
        </g>
      )}
    </g>
  );
}

/** Each is both a class and a word that is read out. */
function statesOf({ struck, hurt, lost, cyberlimbs }: Body, part: BodyPart): string[] {
  const states = {
    cyberlimb: cyberlimbs?.[part],
    hurt: hurt?.includes(part),
    struck: part === struck,
    lost: lost?.includes(part),
  };
  return Object.entries(states).flatMap(([state, applies]) => (applies ? state : []));
}
