import type { ComponentProps, VNode } from 'preact';
import { Button } from './Button';
import { useRefusedField } from './refused-numbers';

/** A button that acts on numbers entered beside it, and so waits while one of them is refused. */
export function ConfirmButton(props: ComponentProps<typeof Button>): VNode {
  const isWaiting = useRefusedField() !== undefined;
  return <Button {...props} disabled={props.disabled || isWaiting} />;
}
