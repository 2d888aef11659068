import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import encodeQR from 'qr';
import { Button } from '../parts/Button';

const FRAME_MS = 700;
/** The white margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** One code, or several in turn. */
export function QrCodes({ frames }: { frames: string[] }): VNode {
  const [step, setStep] = useState(0);
  const [isPaused, setPaused] = useState(matchMedia('(prefers-reduced-motion: reduce)').matches);
  const isSeries = frames.length > 1;
  const next = (): void => setStep((shown) => (shown + 1) % frames.length);
  useEffect(() => {
    if (!isSeries || isPaused) return undefined;
    const timer = setInterval(next, FRAME_MS);
    return () => clearInterval(timer);
  }, [isSeries, isPaused]);

  return (
    <>
      <QrCode text={frames[step] ?? ''} />
      {isSeries && (
        <div class="row">
          <span class="note">
            Code {step + 1} of {frames.length}. Scan them from inside the app.
          </span>
          <div class="chips">
            {isPaused && <Button onClick={next}>Next code</Button>}
            <Button onClick={() => setPaused(!isPaused)}>{isPaused ? 'Resume' : 'Pause'}</Button>
          </div>
        </div>
      )}
    </>
  );
}

function QrCode({ text }: { text: string }): VNode {
  // A screen has no scratches, so the least error correction gives the largest, easiest modules.
  const rows = useMemo(() => encodeQR(text, 'raw', { ecc: 'low', border: QUIET_ZONE }), [text]);
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" role="img" aria-label="QR code" viewBox={`0 0 ${rows.length} ${rows.length}`}>
      <path d={squares.join('')} />
    </svg>
  );
}
