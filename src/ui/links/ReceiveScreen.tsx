import type { VNode } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { readLink } from '../../exchange/links/link';
import { goBack, replaceWith, type ScreenProps } from '../app/route';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { Scanner } from './Scanner';
import './links.css';

const NO_CLIPBOARD = 'The browser will not let the app read the clipboard. Paste into the box.';

/** `#/receive`, and `#/receive?text=…` for what another app has shared. */
export function ReceiveScreen({ route }: ScreenProps): VNode {
  const id = useId();
  const [text, setText] = useState(route.query.get('text') ?? '');
  const [fault, setFault] = useState<string>();
  const [isScanning, setScanning] = useState(false);

  const open = (message: string): void => {
    const reading = readLink(message);
    if (reading.ok) replaceWith(`l/${reading.payload}`);
    else setFault(reading.message);
  };
  useEffect(() => (text.trim() ? open(text) : setFault(undefined)), [text]);

  const paste = async (): Promise<void> => {
    try {
      open(await navigator.clipboard.readText());
    } catch {
      setFault(NO_CLIPBOARD);
    }
  };
  const toggleCamera = (failure?: string): void => {
    setFault(failure);
    setScanning(!isScanning && !failure);
  };
  const dock = (
    <div class="buttons main">
      <Button onClick={paste}>Paste</Button>
      <Button look="primary" onClick={toggleCamera}>
        {isScanning ? 'Stop' : 'Scan'}
      </Button>
    </div>
  );
  return (
    <Screen
      title="Scan or paste"
      subtitle="You see what a link would change before it does"
      corner={<Button onClick={() => goBack('fight')}>Close</Button>}
      dock={dock}
    >
      {fault && (
        <p class="alert" role="alert">
          {fault}
        </p>
      )}
      {isScanning ? (
        <Scanner onText={open} onFailure={toggleCamera} />
      ) : (
        <div class="card text">
          <label for={id}>A link, or a message with one in it</label>
          <textarea
            id={id}
            rows={5}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </div>
      )}
    </Screen>
  );
}
