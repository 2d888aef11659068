// While a field shows a number that it refused, nothing on its screen may be confirmed:
// that would act on another number than the one in view.
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Signal, useSignal } from '../app/signal';

interface Refusing {
  label: string;
  field: RefObject<Element | null>;
}

const refusing = new Signal<Refusing[]>([]);

export function useRefusing(isRefusing: boolean, own: Refusing): void {
  useLayoutEffect(() => {
    if (!isRefusing) return undefined;
    refusing.set([...refusing.value, own]);
    return () => refusing.set(refusing.value.filter((other) => other !== own));
  }, [isRefusing]);
}

/** The label of a field to correct first. The screen that waits under an action does not count. */
export function useRefusedField(): string | undefined {
  return useSignal(refusing).find(({ field }) => !field.current?.closest('[hidden]'))?.label;
}
