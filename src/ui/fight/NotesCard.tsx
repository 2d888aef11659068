import type { VNode } from 'preact';
import type { Encounter } from '../../game/encounter';
import { useEdits } from '../app/useEdits';
import { TextField } from '../parts/TextField';

export function NotesCard({ encounter: stored }: { encounter: Encounter }): VNode {
  const [{ notes = '' }, edit] = useEdits(stored, { kind: 'encounters' });
  return (
    <details class="card">
      <summary>
        Your notes{notes === '' && <span class="note"> · players never see them</span>}
      </summary>
      <TextField
        label="Referee’s notes"
        value={notes}
        multiline
        onChange={(typed) => edit('Edited the notes', (old) => ({ ...old, notes: typed }))}
      />
    </details>
  );
}
