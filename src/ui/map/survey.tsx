// What the hex under the cursor means to the fighter whose turn it is.

import { counted } from '../../rules/core/numbers';
import { listed } from '../../rules/core/shapes';
import { turnOf } from '../../rules/cyberpunk/order/hex/allowance';
import { attackWarning, cannotMove, whyNotReached } from '../../rules/cyberpunk/order/hex/movement';
import { meleeHint, targeting } from '../../rules/cyberpunk/order/hex/targeting';
import type { CyberpunkScene } from '../../rules/cyberpunk/scene';
import type { Battlefield } from '../../rules/map/battlefield';
import type { Hex } from '../../rules/map/grid';
import type { HexRoute } from '../../rules/map/reach';
import { sightline } from '../../rules/map/sightline';
import { Button } from '../parts/Button';
import type { Mover } from './mover';
import type { Placed } from './piece';
import type { ReadoutLine } from './Readout';
import { distanceWords, hexWords, pieceWords, sightWords } from './words';

export interface Survey {
  map: Battlefield;
  /** Undefined for a fighter who is not on the map. */
  self: Placed | undefined;
  cursor: Hex | undefined;
  /** The others in the cursor's hex. */
  here: Placed[];
  route: HexRoute | undefined;
  /** The opponents in sight from the end of the route. */
  seen: Placed[];
  moveTo(hex: Hex): void;
}

export function surveyReadings(scene: CyberpunkScene, mover: Mover, survey: Survey): ReadoutLine[] {
  const { map, self, cursor, here, route } = survey;
  const targets = here.map((piece) => targetReading(scene, mover, piece));
  if (route) return [...targets, routeReading(scene, survey, route)];
  if (targets.length > 0) return targets;
  if (!self)
    return [
      { title: scene.actor.name, facts: 'Not on the map. The referee places tokens, under Edit.' },
    ];
  if (cursor === undefined || cursor === self.hex) return [selfReading(scene, map, self)];

  const line = sightline(map, self.hex, cursor);
  const facts = listed(distanceWords(line), sightWords(line), whyNotReached(scene, map, cursor));
  return [{ title: hexWords(map, cursor), facts }];
}

function selfReading(scene: CyberpunkScene, map: Battlefield, self: Placed): ReadoutLine {
  const moveHint = cannotMove(scene) ?? 'Tap a hex to see the way there.';
  const hint = turnOf(scene.actor).phase === 'attack' ? 'Tap a target.' : moveHint;
  return {
    title: self.name,
    facts: `${listed(hexWords(map, self.hex), pieceWords(self))}. ${hint}`,
  };
}

function routeReading(scene: CyberpunkScene, survey: Survey, route: HexRoute): ReadoutLine {
  const distances = survey.seen.map(({ hex }) => sightline(survey.map, route.hex, hex).hexes);
  return {
    title: hexWords(survey.map, route.hex),
    facts: listed(
      `${route.mp} MP`,
      counted(route.hexes, 'hex', 'hexes'),
      `${counted(survey.seen.length, 'opponent')} in sight`,
      meleeHint(scene, Math.min(...distances)),
    ),
    warning: attackWarning(scene, route),
    buttons: (
      <Button look="primary" onClick={() => survey.moveTo(route.hex)}>
        Move here
      </Button>
    ),
  };
}

function targetReading(scene: CyberpunkScene, mover: Mover, piece: Placed): ReadoutLine {
  const shot =
    piece.status.state === 'dead' ? undefined : targeting(scene, piece, mover.remembered);
  const { select } = mover;
  const range = shot && listed(distanceWords(shot.line, shot.band), sightWords(shot.line));
  return {
    title: piece.name,
    facts: listed(range, pieceWords(piece)),
    warning: shot?.line.isBlocked ? undefined : shot?.refusal,
    buttons: (
      <>
        {select && <Button onClick={() => select(piece.id)}>Select</Button>}
        {shot && (
          <Button
            look="primary"
            refusal={shot.refusal}
            shortcut="A"
            onClick={() => mover.open('attack', shot.values)}
          >
            Attack
          </Button>
        )}
      </>
    ),
  };
}
