import type { Records } from '../records';

export type JoinedBoard = Records['boards'];
export type Board = Omit<JoinedBoard, 'own'>;
export type NpcSeat = Board['npcs'][number];
export type PlayerSeat = Board['players'][number];

export function refereesBoard({ own: _own, ...board }: JoinedBoard): Board {
  return board;
}

interface Named {
  id: string;
  name: string;
}

/** The one with this id, or else a stand-in of the same name. */
export function sameOrNamesake<One extends Named>(among: One[], sought: Named): One | undefined {
  const plain = ({ name }: Named): string => name.trim().toLowerCase();
  return (
    among.find(({ id }) => id === sought.id) ?? among.find((one) => plain(one) === plain(sought))
  );
}

/** A seat that another player has reported for is theirs, whatever its name. */
export function ownSeat(board: Board, character: Named): PlayerSeat | undefined {
  const open = board.players.filter(({ id, heard }) => id === character.id || !heard);
  return sameOrNamesake(open, character);
}
