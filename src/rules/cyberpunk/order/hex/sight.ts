// What the turn and the map already know about a shot.

import { type Named, opponentsUp } from '../../../common/target';
import { type Term, term } from '../../../core/workings';
import { type Sightline, sightline } from '../../../map/sightline';
import { tokenOf } from '../../../map/tokens';
import type { Modifier } from '../../attack/modifiers';
import type { CyberpunkScene, Sight } from '../../scene';
import { movementAllowance, turnOf } from './allowance';
import type { Posture } from './stored';

const POSTURE_PENALTY: Record<Posture, number> = { standing: 0, kneeling: -1, prone: -2 };

export function postureModifier(posture: Posture): Term {
  return term(`Target ${posture} (stand-in)`, POSTURE_PENALTY[posture]);
}

/** Undefined for a target whom this phone does not know of. */
export function knownPosture(
  { fighters, strangers }: CyberpunkScene,
  target: { id: string } | undefined,
): Posture | undefined {
  const fighter = fighters.find(({ id }) => id === target?.id);
  if (fighter) return turnOf(fighter).posture;
  const stranger = strangers?.find(({ id }) => id === target?.id);
  return stranger && (stranger.posture ?? 'standing');
}

const POSTURE_TOGGLES = (['kneeling', 'prone'] as const).map((posture): Modifier => {
  const { label: name, value } = postureModifier(posture);
  return { id: posture, name, value, label: `Target ${posture} −${-value}`, group: 'posture' };
});

/** Undefined unless both are on the map. */
export function lineTo(
  { map, actor }: CyberpunkScene,
  target: { id: string } | undefined,
): Sightline | undefined {
  const from = tokenOf(map, actor.id);
  const to = target && tokenOf(map, target.id);
  return map && from && to && sightline(map, from.hex, to.hex);
}

function inHexOf({ map }: CyberpunkScene, target: Named | undefined): string[] {
  const hex = target && tokenOf(map, target.id)?.hex;
  return Object.keys(map?.tokens ?? {}).filter((id) => tokenOf(map, id)?.hex === hex);
}

/** The one opponent in the fighter's own hex. Among several, the player's last choice stands. */
export function foeInHex(scene: CyberpunkScene): string | undefined {
  const hex = tokenOf(scene.map, scene.actor.id)?.hex;
  if (hex === undefined) return undefined;
  const foes = opponentsUp(scene).filter(({ id }) => tokenOf(scene.map, id)?.hex === hex);
  return foes.length === 1 ? foes[0]?.id : undefined;
}

export function isRunning(scene: CyberpunkScene): boolean {
  const { moved } = turnOf(scene.actor);
  return moved.first + moved.second > movementAllowance(scene) / 2;
}

export function sight(scene: CyberpunkScene, target: Named | undefined): Sight {
  const { aim } = turnOf(scene.actor);
  const modifiers: string[] = [];
  if (isRunning(scene)) modifiers.push('running');
  if (aim) modifiers.push(`aim${aim.turns}`);
  const line = lineTo(scene, target);
  return {
    metres: line?.metres,
    coverSp: line?.coverSp,
    isProne: knownPosture(scene, target) === 'prone',
    sharingHex: line && inHexOf(scene, target),
    modifiers,
    extraModifiers: knownPosture(scene, target) ? [] : POSTURE_TOGGLES,
  };
}
