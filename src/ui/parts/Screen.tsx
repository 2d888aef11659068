import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isolated } from './direction';

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Goes before the title: whose screen this is. */
  badge?: ComponentChildren;
  /** Buttons at the top right. */
  corner?: ComponentChildren;
  /** The main actions, which stay under the thumb. */
  dock?: ComponentChildren;
  children?: ComponentChildren;
}

export function Screen({ title, subtitle, badge, corner, dock, children }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  const isShown = (): boolean => !root.current?.closest('[hidden], [inert]');
  useLayoutEffect(() => {
    if (!isShown()) return undefined;
    const beneath = document.title;
    document.title = title === 'Firefight' ? title : `${isolated(title)} · Firefight`;
    return () => {
      document.title = beneath;
    };
  }, [title]);
  // One route can show several screens in turn, such as the welcome and then Play.
  useLayoutEffect(() => {
    if (isShown()) scrollTo(0, 0);
  }, []);

  return (
    <div class="screen" ref={root}>
      <header>
        <div class="heading">
          {badge}
          <div>
            <h1>{title}</h1>
            {subtitle && <p class="note">{subtitle}</p>}
          </div>
        </div>
        {corner && <div class="corner">{corner}</div>}
      </header>
      <div class="content">{children}</div>
      {dock && <div class="dock">{dock}</div>}
    </div>
  );
}
