import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { announcement, refuse } from '../app/notices';
import { Button } from '../parts/Button';

interface Props {
  label: string;
  text: string;
  look?: 'primary' | undefined;
}

export function CopyButton({ label, text, look }: Props): VNode {
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      announcement.set('Copied');
    } catch {
      // Plain http has no clipboard at all.
      refuse('The browser will not let the app copy. Select the text and copy it yourself.');
    }
  };
  return (
    <Button look={look} note={isCopied ? 'copied' : undefined} onClick={copy}>
      {label}
    </Button>
  );
}
