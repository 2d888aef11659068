import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Link, readLink, rulesNeededFor, takenAtOnce, urlOf } from '../../exchange/links/link';
import { useSnapshotWith } from '../app/phone';
import { appAddress, type ScreenProps } from '../app/route';
import { installed, isIos } from '../device/install';
import { CopyButton } from './CopyButton';
import { AttackPreview } from './previews/AttackPreview';
import { CharacterPreview } from './previews/CharacterPreview';
import { JoinPreview } from './previews/JoinPreview';
import { accept, Declined } from './previews/Preview';
import { ReportPreview } from './previews/ReportPreview';
import { TablePreview } from './previews/TablePreview';
import './links.css';

/** `#/l/<payload>`: an opened link. One from a stranger writes nothing until it is accepted. */
export function LinkScreen({ route }: ScreenProps): VNode {
  const reading = useMemo(() => readLink(`#/${route.path}`), [route.path]);
  if (!reading.ok) return <Declined title="Cannot open this" message={reading.message} />;
  return (
    <>
      {isIos() && !installed.value && <OpenedInSafari payload={reading.payload} />}
      <Previewed link={reading.link} />
    </>
  );
}

function Previewed({ link }: { link: Link }): VNode | null {
  const snapshot = useSnapshotWith({ rules: rulesNeededFor(link) });
  const isRead = snapshot !== undefined;
  const atOnce = useMemo(() => snapshot && takenAtOnce(snapshot, link), [isRead]);
  useLayoutEffect(() => atOnce && accept(atOnce, 'fight'), [atOnce]);
  if (!snapshot || atOnce) return null;
  switch (link.kind) {
    case 'invitation':
      return <JoinPreview door={link.invitation} />;
    case 'board':
      return (
        <JoinPreview door={{ board: link.board, referee: link.key, signature: link.signature }} />
      );
    case 'report':
      return <ReportPreview signed={{ report: link.report, key: link.key }} />;
    case 'attack':
      return <AttackPreview attack={link.attack} />;
    case 'character':
      return <CharacterPreview shared={link.character} />;
    case 'table':
      return <TablePreview table={link.table} />;
  }
}

/** An iPhone opens links in Safari, which cannot see what the installed app has stored. */
function OpenedInSafari({ payload }: { payload: string }): VNode {
  return (
    <div class="banner row">
      <p class="note">
        Is Firefight on your Home Screen? Its characters are not here. Paste this there.
      </p>
      <CopyButton label="Copy for the app" text={urlOf(appAddress(), payload)} />
    </div>
  );
}
