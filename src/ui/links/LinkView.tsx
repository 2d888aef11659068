// Any link, as a QR code and as text.
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { framesOf } from '../../exchange/links/frames';
import { urlOf } from '../../exchange/links/link';
import type { Outgoing } from '../../exchange/links/send';
import { Refusal } from '../../game/refusal';
import { refuse } from '../app/notices';
import { appAddress, goBack } from '../app/route';
import { useWakeLock } from '../device/useWakeLock';
import { Button } from '../parts/Button';
import { Screen } from '../parts/Screen';
import { CopyButton } from './CopyButton';
import { QrCodes } from './QrCodes';

/** Discord's limit on a message, the lowest among common chat apps. */
const CHAT_LIMIT = 2000;

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** What the link holds, and who can read it. */
  holds: string;
  link: Outgoing | Refusal | undefined;
  /** Where other phones find the app. */
  address?: string | undefined;
  /** What must be read before the code is scanned. */
  warning?: ComponentChildren;
  /** A main action that matters more than sending. */
  dock?: ComponentChildren;
  children?: ComponentChildren;
}

export function LinkView({ link, address = appAddress(), dock, ...props }: Props): VNode {
  useWakeLock(true);
  const outgoing = link instanceof Refusal ? undefined : link;
  const url = outgoing ? urlOf(address, outgoing.payload) : '';
  return (
    <Screen
      title={props.title}
      subtitle={props.subtitle ?? outgoing?.words}
      corner={<Button onClick={() => goBack('fight')}>Close</Button>}
      dock={
        <>
          {dock}
          {outgoing && <SendButtons text={`${outgoing.words}\n${url}`} isMain={!dock} />}
        </>
      }
    >
      {props.warning}
      {link instanceof Refusal && (
        <p class="alert" role="alert">
          {link.message}
        </p>
      )}
      {outgoing && (
        <>
          <QrCodes key={url} frames={framesOf(address, outgoing.payload)} />
          <LinkField url={url} />
          <p class="note">{props.holds}</p>
        </>
      )}
      {props.children}
    </Screen>
  );
}

function LinkField({ url }: { url: string }): VNode {
  const id = useId();
  return (
    <div class="card text">
      <label for={id}>Link</label>
      <input id={id} readOnly value={url} onFocus={({ currentTarget }) => currentTarget.select()} />
      {url.length > CHAT_LIMIT && (
        <p class="note">
          At {url.length} characters, some chat apps will cut it off. Scanning is safer.
        </p>
      )}
    </div>
  );
}

function SendButtons({ text, isMain }: { text: string; isMain: boolean }): VNode {
  const hasShareSheet = 'share' in navigator;
  const look = isMain ? 'primary' : undefined;
  const share = (): void => {
    navigator.share({ text }).catch((error: DOMException) => {
      if (error.name !== 'AbortError') refuse('The share sheet would not open. Use Copy instead.');
    });
  };
  return (
    <div class={`buttons ${isMain ? 'main' : ''}`}>
      <CopyButton label="Copy" text={text} look={hasShareSheet ? undefined : look} />
      {hasShareSheet && (
        <Button look={look} onClick={share}>
          Send…
        </Button>
      )}
    </div>
  );
}
