import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Link, readLink, rulesNeededFor, urlOf } from '../../exchange/links/link';
import { useSnapshotWith } from '../app/phone';
import { appAddress, type ScreenProps } from '../app/route';
import { installed, isIos } from '../device/install';
import { CopyButton } from './CopyButton';
import { AttackPreview } from './previews/AttackPreview';
import { BoardPreview } from './previews/BoardPreview';
import { CharacterPreview } from './previews/CharacterPreview';
import { Declined } from './previews/Preview';
import { ReportPreview } from './previews/ReportPreview';
import { TablePreview } from './previews/TablePreview';
import './links.css';

/** `#/l/<payload>`: an opened link. Nothing is written until its preview is accepted. */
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
  if (!useSnapshotWith({ rules: rulesNeededFor(link) })) return null;
  switch (link.kind) {
    case 'board':
      return <BoardPreview board={link.board} />;
    case 'report':
      return <ReportPreview report={link.report} />;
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
