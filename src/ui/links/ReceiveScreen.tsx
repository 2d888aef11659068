import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Link } from '../../exchange/links/link';
import { readLink, takenAtOnce } from '../../exchange/links/link';
import { nameOf } from '../../game/character';
import { shown } from '../app/phone';
import { goBack, replaceWith, type ScreenProps } from '../app/route';
import { run } from '../app/run';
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
  const [taken, setTaken] = useState<string>();
  const seen = useRef(new Set<string>());

  const open = (message: string): void => {
    const reading = readLink(message);
    if (!reading.ok) setFault(reading.message);
    else if (isScanning) scanned(reading.link, reading.payload);
    else replaceWith(`l/${reading.payload}`);
  };
  /** The camera stays on for the next code, as a referee goes round the table. */
  const scanned = (link: Link, payload: string): void => {
    if (seen.current.has(payload)) return;
    seen.current.add(payload);
    const intent = takenAtOnce(shown.value, link);
    const what = link.kind === 'report' ? `${nameOf(link.report)}’s report` : 'The board';
    if (intent) run(intent, () => setTaken(`${what} is in.`));
    else replaceWith(`l/${payload}`);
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
      subtitle="A link from a new table or player asks before it changes anything"
      corner={<Button onClick={() => goBack('fight')}>Close</Button>}
      dock={dock}
    >
      {fault && (
        <p class="alert" role="alert">
          {fault}
        </p>
      )}
      {taken && (
        <p class="banner go" role="status">
          {taken}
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
