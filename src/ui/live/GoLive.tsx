// Going live, and choosing a relay where the app's host offers none.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_RELAYS, PUBLIC_RELAYS, relayAddress, relayName } from '../../exchange/invitation';
import type { Host } from '../../game/sharing/hosting';
import { problemWith } from '../../live/problems';
import { refuse } from '../app/notices';
import { run } from '../app/run';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { Switch } from '../parts/Switch';
import { newSecret, type Offer } from './relays';

const WHAT_A_RELAY_SEES =
  'A relay sees each phone’s network address and when it sends, but cannot read or alter the game.';

export function goLive(relays: string[], address?: string, then?: () => void): void {
  const problem = relays.map((url) => problemWith(url, location.protocol)).find(Boolean);
  if (problem) refuse(problem);
  else run({ type: 'goLive', relays, address, secret: newSecret() }, then);
}

interface ButtonProps {
  host: Host;
  offer: Offer;
  onChoose: () => void;
}

/** It names the relay that a tap connects to. */
export function GoLiveButton({ host, offer, onChoose }: ButtonProps): VNode {
  const relays = offer.relays.length > 0 ? offer.relays : (host.live?.relays ?? []);
  const isChosen = relays.length > 0;
  return (
    <>
      <p class="note">
        {isChosen
          ? `Live, everyone scans once and stays in step, through ${relays.map(relayName).join(', ')}.`
          : 'Live, everyone scans once and stays in step, through a relay that you choose.'}
      </p>
      <Button
        look="primary"
        onClick={() => (isChosen ? goLive(relays, offer.address) : onChoose())}
      >
        Go live
      </Button>
    </>
  );
}

export function RelayChoice({ host, onClose }: { host: Host; onClose: () => void }): VNode {
  const used = host.live?.relays ?? [];
  const isPublic = (url: string): boolean => PUBLIC_RELAYS.some((relay) => relay.url === url);
  const [chosen, setChosen] = useState(used.filter(isPublic));
  const [typed, setTyped] = useState(used.find((url) => !isPublic(url)) ?? '');
  const start = (): void => {
    const own = typed.trim() ? relayAddress(typed) : undefined;
    const relays = [...new Set([...(own?.ok ? [own.url] : []), ...chosen])];
    if (own?.ok === false) refuse(own.reason);
    else if (relays.length === 0) refuse('Choose a relay, or give its address.');
    else if (relays.length > MAX_RELAYS) refuse(`A link names ${MAX_RELAYS} relays at most.`);
    else goLive(relays, undefined, onClose);
  };
  return (
    <Screen
      title="Choose a relay"
      subtitle="It passes messages between the phones"
      corner={<Button onClick={onClose}>Close</Button>}
      dock={
        <Button look="primary" onClick={start}>
          Go live
        </Button>
      }
    >
      <p class="card">{WHAT_A_RELAY_SEES}</p>
      <fieldset class="card">
        <legend class="unseen">Public relays</legend>
        <p class="note">
          These are other people’s, free, and sometimes down. Two are safer than one.
        </p>
        {PUBLIC_RELAYS.map(({ name, owner, url }) => (
          <Switch
            key={url}
            label={`${name}, run by ${owner}`}
            on={chosen.includes(url)}
            onChange={(on) =>
              setChosen(on ? [...chosen, url] : chosen.filter((one) => one !== url))
            }
          />
        ))}
      </fieldset>
      <label class="card text">
        Relay address
        <input
          inputMode="url"
          autoCapitalize="none"
          placeholder="wss://relay.example.org/mqtt"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
    </Screen>
  );
}
