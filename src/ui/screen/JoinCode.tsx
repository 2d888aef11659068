import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { urlOf } from '../../exchange/links/link';
import { invitationLink } from '../../exchange/links/send';
import { orRefusal, Refusal } from '../../game/refusal';
import type { Joined } from '../../game/sharing/board';
import { isLive } from '../../game/sharing/editions';
import type { Host } from '../../game/sharing/hosting';
import type { Snapshot } from '../../game/snapshot';
import { useSnapshot } from '../app/phone';
import { appAddress } from '../app/route';
import { QrCodes } from '../links/QrCodes';
import { Connection, useStatus } from '../live/Connection';

type Table = Host | Joined | undefined;

/** How the table is connected, and its invitation for as long as that works. */
export function JoinCode({ table }: { table: Table }): VNode {
  const snapshot = useSnapshot();
  const url = useMemo(() => invitationUrl(snapshot, table), [table]);
  const { problem } = useStatus(table?.id);
  return (
    <div class="screen-join">
      {url && <QrCodes frames={[url]} />}
      <div>
        {url && <h2>Scan to join</h2>}
        <Connection table={table} />
        {problem && <p class="fault">{problem}</p>}
      </div>
    </div>
  );
}

function invitationUrl(snapshot: Snapshot, table: Table): string | undefined {
  if (!table || !isLive(snapshot, table)) return undefined;
  if ('role' in table && table.board?.farewell) return undefined;
  const link = orRefusal(() => invitationLink(snapshot, table));
  const address = 'role' in table ? undefined : table.address;
  return link instanceof Refusal ? undefined : urlOf(address ?? appAddress(), link.payload);
}
