// What came of an action in the referee's encounter, for those on this phone and on others.

import { findAction } from '../../rules/common/dashboard';
import { effectsOn } from '../../rules/common/effects';
import type { Outcome, Shot } from '../../rules/contracts/action';
import type { Fighter } from '../../rules/contracts/fighter';
import type { Scene } from '../../rules/contracts/scene';
import { Form } from '../../rules/core/form';
import { rollThrough } from '../../rules/core/replay';
import { canAct } from '../../rules/core/shapes';
import type { Working } from '../../rules/core/workings';
import type { Draft } from '../draft';
import { type Encounter, seatOf, turnIdOf } from '../encounter';
import { afterAction, withFighters } from '../outcome';
import { addTallies, talliesOf } from '../referee/summary';
import { Refusal } from '../refusal';
import { putFightState, refereed, sendIncoming } from '../scenes';
import type { Answer } from './answers';
import type { Incoming, News } from './board';
import { without } from './change';

/** Enough for a blast. */
const NEWS_KEPT = 6;

export interface Acted {
  encounter: Encounter;
  scene: Scene;
  actionId: string;
  outcome: Outcome;
  /** The shot that it finishes. */
  incoming?: Pick<Incoming, 'id' | 'byId'> | undefined;
  /** The ids of those whom it dropped, where the scene has them down already. */
  fallen?: string[] | undefined;
}

type Story = NonNullable<Answer['told']>;

/** What the NPCs who were shot at made of it, for the referee's log. */
export interface Aftermath {
  /** Their ids. */
  settled: string[];
  details: string[];
  workings: Working[];
}

export function putActed(draft: Draft, acted: Acted): Aftermath {
  const { encounter, scene, actionId, outcome, incoming } = acted;
  const latest = new Map(outcome.changed.map((fighter) => [fighter.id, fighter]));
  const story = storyOf(acted);
  const news = [...(encounter.news ?? []), ...(story?.news ?? [])].slice(-NEWS_KEPT);
  const tallies = story ? addTallies(encounter.tallies ?? {}, story.tallies) : encounter.tallies;
  const after = { ...afterAction(encounter, scene, actionId, outcome), news, tallies };
  refuseUnmasking(acted);
  const reason = { words: wordsFor(acted), inPlaceOf: incoming?.id };
  putFightState(draft, { encounter: after, fighters: [...latest.values()] }, reason);
  return deliver(draft, encounter.id, scene.actor.id, outcome.shots ?? []);
}

export function storyOf(acted: Acted): Story | undefined {
  const { encounter, scene, outcome, incoming, fallen } = acted;
  if (!outcome.seen?.length) return undefined;
  const doer = incoming ? incoming.byId : scene.actor.id;
  const tallies = talliesOf(scene, outcome, doer, fallen);
  return { fightId: encounter.id, news: newsOf(acted), tallies };
}

/** Of news that reads alike, the latest goes. */
export function withoutStory(encounter: Encounter, story: Story | undefined): Encounter {
  if (story?.fightId !== encounter.id) return encounter;
  const news = without((encounter.news ?? []).toReversed(), story.news).toReversed();
  return { ...encounter, news, tallies: addTallies(encounter.tallies ?? {}, story.tallies, -1) };
}

/** An effect against one foe bears that foe's name, and a guest's effects go on the board. */
function refuseUnmasking({ encounter, scene, outcome }: Acted): void {
  const named = (id: string | undefined): Fighter | undefined =>
    scene.fighters.find((fighter) => fighter.id === id);
  for (const guest of outcome.changed.filter(({ kind }) => kind === 'guest')) {
    const old = effectsOn(named(guest.id) ?? guest).map(({ id }) => id);
    const foe = effectsOn(guest)
      .filter(({ id }) => !old.includes(id))
      .map(({ against }) => named(against))
      .find((one) => one && seatOf(encounter, one.id)?.hidden);
    if (foe) throw new Refusal(`That would name ${foe.name} to the players. Reveal them first.`);
  }
}

/** For the board. A summary that involves anyone else may name the hidden, or count their wounds. */
function wordsFor({ scene, outcome }: Acted): string {
  const { summary, changed, shots = [], seen = [] } = outcome;
  const involved = [
    ...changed.map(({ id }) => id),
    ...shots.map(({ target }) => target?.id),
    ...seen.map(({ targetId }) => targetId),
  ];
  return involved.every((id) => id === scene.actor.id) ? summary : 'an action that they entered';
}

/** An NPC meets a shot at once, on the app's dice. For a player it waits, unless it is only care. */
export function deliver(
  draft: Draft,
  encounterId: string,
  actorId: string,
  shots: Shot[],
): Aftermath {
  const aftermath: Aftermath = { settled: [], details: [], workings: [] };
  for (const { target, actionId, words, values, byId: shooter = actorId } of shots) {
    const { encounter, fight } = refereed(draft.now, encounterId);
    const actor = fight.fighters.find(({ id }) => id === target?.id);
    if (!actor) continue;
    const byId = seatOf(encounter, shooter)?.hidden ? undefined : shooter;
    const shot = { actionId, values: { ...values, ...(byId && { by: byId }) } };
    const isAtOnce = actor.kind === 'npc' || (actor.kind === 'player' && actionId === 'tended');
    if (!isAtOnce) {
      sendIncoming(draft, { targetId: actor.id, byId, turnId: turnIdOf(encounter), words, shot });
      continue;
    }

    const scene = { ...fight, actor };
    const action = findAction(scene, actionId ?? 'hit');
    if (!action || action.refusal) continue;
    const outcome = rollThrough(action.plan(new Form(shot.values)).resolve, draft.die);
    const incoming = { id: draft.newId(), byId };
    putActed(draft, { encounter, scene, actionId: action.id, outcome, incoming });
    aftermath.settled.push(actor.id);
    aftermath.details.push(`${actor.name}: ${outcome.summary}`);
    for (const working of outcome.workings ?? []) {
      aftermath.workings.push({ ...working, label: `${actor.name}: ${working.label}` });
    }
  }
  return aftermath;
}

function newsOf({ encounter, scene, outcome, incoming }: Acted): News[] {
  const { actor, damage, table } = scene;
  const after = withFighters(scene, outcome.changed);
  const isHidden = (id: string): boolean => seatOf(encounter, id)?.hidden ?? true;
  const inSight = (outcome.seen ?? []).filter(({ targetId }) => !isHidden(targetId));
  return inSight.map((seen) => {
    const target = after.fighters.find(({ id }) => id === seen.targetId);
    const status = target && seen.result === 'wound' ? damage.status(target, table) : undefined;
    const fell = status && !canAct(status) ? (status.state as News['fell']) : undefined;
    const doer = seen.byId ?? actor.id;
    const ownId = seen.targetId === doer || isHidden(doer) ? undefined : doer;
    return { ...seen, byId: incoming ? incoming.byId : ownId, fell };
  });
}
