import { useMemo } from 'preact/hooks';
import { portraitOf } from '../../game/snapshot';
import { effectsOn } from '../../rules/common/effects';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Scene, WeaponInHand } from '../../rules/contracts/scene';
import { type Body, canAct, harmOn } from '../../rules/core/shapes';
import { shown } from '../app/phone';
import type { Seated } from './Seat';

/** What the referee reads of a fighter without opening them. */
export interface Glance extends Seated {
  /** How hurt they are, if at all, and the effects on them. */
  conditions: string[];
  body: Body;
  weapons: WeaponInHand[];
}

/** Worked out again only for those whom a tap has changed. Every tap makes new copies of all places. */
export function useGlance(scene: Scene): Glance {
  const { actor, damage, table } = scene;
  const { id, name, kind, sheet, condition, place } = actor;
  const portrait = portraitOf(shown.value, id);
  return useMemo(() => {
    const status = damage.status(actor, table);
    const [first] = damage.tracks(scene);
    const effects = effectsOn(actor).map((effect) => effect.name);
    return {
      id,
      name,
      portrait,
      side: kind === 'npc' ? 'npc' : 'player',
      isDown: !canAct(status),
      harm: first && harmOn(first.track),
      conditions: status.state === 'unhurt' ? effects : [status.label, ...effects],
      body: damage.body(actor, table),
      weapons: damage.weapons(scene),
    };
  }, [id, name, portrait, kind, sheet, condition, table, JSON.stringify(place)]);
}

/** "SMG +9 · AV 2": the first weapon, and the armour on the torso. */
export function kitOf({ weapons: [weapon], body }: Pick<Glance, 'weapons' | 'body'>): string[] {
  const armour = `${body.title} ${body.armour.torso}`;
  return weapon ? [`${weapon.name} ${weapon.total}`, armour] : [armour];
}

/** As much of the first one's kit as holds for everyone who shares the row. */
export function kitOfAll(scene: Scene, [, ...others]: Fighter[], first: Glance): string[] {
  const { damage, table } = scene;
  const kits = others.map((actor) =>
    kitOf({ weapons: damage.weapons({ ...scene, actor }), body: damage.body(actor, table) }),
  );
  return kitOf(first).filter((fact) => kits.every((kit) => kit.includes(fact)));
}

/** "Ganger 2: −3 to rolls", for each of a group who is not as the others are. */
export function ailing({ damage, table }: Scene, members: Fighter[]): string[] {
  return members.flatMap((member) => {
    const { state, label } = damage.status(member, table);
    const effects = effectsOn(member).map(({ name }) => name);
    const all = state === 'unhurt' ? effects : [label, ...effects];
    return all.length > 0 ? `${member.name}: ${all.join(', ')}` : [];
  });
}
