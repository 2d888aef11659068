import type { VNode } from 'preact';
import type { Body, BodyPart } from '../../rules/core/shapes';

/** Seen from the front, so the right arm is on the left. */
const PARTS: [part: BodyPart, name: string, x: number, y: number, width: number, height: number][] =
  [
    ['head', 'head', 32, 0, 28, 28],
    ['torso', 'torso', 25, 31, 42, 50],
    ['rightArm', 'right arm', 0, 33, 22, 48],
    ['leftArm', 'left arm', 70, 33, 22, 48],
    ['rightLeg', 'right leg', 23, 84, 22, 52],
    ['leftLeg', 'left leg', 47, 84, 22, 52],
  ];

export function BodyChart({ body }: { body: Body }): VNode {
  const words = PARTS.map(
    ([part, name]) => `${name} ${body.armour[part]}${part === body.struck ? ' (struck)' : ''}`,
  );
  return (
    <svg
      class="body"
      viewBox="0 0 92 136"
      role="img"
      aria-label={`${body.title}: ${words.join(', ')}`}
    >
      {PARTS.map(([part, , x, y, width, height]) => (
        <g key={part} class={part === body.struck ? 'struck' : ''}>
          <rect x={x} y={y} width={width} height={height} rx={part === 'head' ? 14 : 10} />
          <text x={x + width / 2} y={y + height / 2}>
            {body.armour[part]}
          </text>
        </g>
      ))}
    </svg>
  );
}
