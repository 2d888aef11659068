import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Frame, gather, joinFrames, readFrame } from '../../exchange/links/frames';
import { reportUnloaded } from '../app/lazy';

interface Props {
  /** Called for each whole code or set of frames, for as long as it is in view. */
  onText: (text: string) => void;
  onFailure: (message: string) => void;
}

const CAMERA_FAULTS: Record<string, string> = {
  NotAllowedError:
    'The camera is blocked for this site. Allow it in the browser, or paste the link.',
  NotFoundError: 'This device has no camera. Paste the link instead.',
};

export function Scanner({ onText, onFailure }: Props): VNode {
  const video = useRef<HTMLVideoElement>(null);
  const [frames, setFrames] = useState<Frame[]>([]);
  const isVisible = usePageVisible();

  const see = (text: string): void => {
    const frame = readFrame(text);
    if (frame) setFrames((gathered) => gather(gathered, frame));
    else onText(text);
  };
  useEffect(() => {
    const whole = joinFrames(frames);
    if (whole) onText(whole);
  }, [frames]);

  // An iPhone's camera stays black after the app was in the background, so it is opened anew.
  useEffect(() => {
    const stop = new AbortController();
    const start = async (): Promise<void> => {
      const camera = await import('../device/camera').catch(reportUnloaded);
      if (camera && video.current) await camera.scan(video.current, stop.signal, see);
    };
    if (isVisible) start().catch((error: Error) => onFailure(faultOf(error)));
    return () => stop.abort();
  }, [isVisible]);

  const [first] = frames;
  return (
    <>
      <video ref={video} class="camera" aria-label="Camera" autoPlay muted playsInline />
      <p class="note" role="status">
        {first
          ? `${frames.length} of ${first.count} codes read. Hold still.`
          : 'Fill the picture with the code.'}
      </p>
    </>
  );
}

function faultOf({ name }: Error): string {
  if (!isSecureContext) return 'The camera needs an https address. Paste the link instead.';
  return (
    CAMERA_FAULTS[name] ??
    'The camera would not start. Close other apps that use it, or paste the link.'
  );
}

function usePageVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const follow = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);
  return isVisible;
}
