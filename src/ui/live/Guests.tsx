// Who has joined the referee's table, and by what means.
import type { VNode } from 'preact';
import { nameOf } from '../../game/character';
import type { Guest } from '../../game/sharing/answers';
import { isLive } from '../../game/sharing/editions';
import { hostOf } from '../../game/sharing/hosting';
import type { Fighter } from '../../rules/contracts/fighter';
import { useSnapshot } from '../app/phone';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';
import { useStatus } from './Connection';

/** How each player takes part. It says nothing until the fight has been shared. */
export function usePresence(): (fighter: Pick<Fighter, 'id' | 'kind'>) => string | undefined {
  const snapshot = useSnapshot();
  const host = hostOf(snapshot);
  const { players } = useStatus(host?.id).present;
  return ({ id, kind }) => {
    if (kind !== 'guest') return host && kind === 'player' ? 'on paper' : undefined;
    if (players.includes(snapshot.guests.get(id)?.key ?? '')) return 'connected';
    return host && isLive(snapshot, host) ? 'not connected' : 'by link';
  };
}

export function GuestList(): VNode | null {
  const { guests, characters } = useSnapshot();
  const presenceOf = usePresence();
  const listed = [...guests.values()].filter(({ key, hasLeft }) => key && !hasLeft);
  if (listed.length === 0) return null;
  const nameOfGuest = (guest: Guest): string =>
    nameOf(characters.get(guest.id) ?? { name: guest.name ?? '' });
  return (
    <Card title="Players’ phones">
      <ul class="list">
        {listed.map((guest) => {
          const { id, isRemoved = false } = guest;
          return (
            <li key={id}>
              <span class="item">
                <b>{nameOfGuest(guest)}</b>{' '}
                <span class="note">
                  {isRemoved ? 'removed' : presenceOf({ id, kind: 'guest' })}
                </span>
              </span>
              <Button onClick={() => run({ type: 'setRemoved', id, isRemoved: !isRemoved })}>
                {isRemoved ? 'Let back' : 'Remove'}
                <span class="unseen"> {nameOfGuest(guest)}</span>
              </Button>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
