// The forest of the round that a room is playing, as the projector shows it.
import type { ForestRound } from '@deerwood/shared/rounds/round';
import { showRound } from '../board/show-round';
import { Invitation } from '../joining/invitation';
import { Finale } from '../scoreboard/finale';
import { playerNamesOf } from '../scoreboard/player-names';
import type { Link } from '../sync/link';
import { ForestShow } from './forest-show';

export function RoomForest({ link, round }: { link: Link; round: ForestRound }) {
  return (
    <ForestShow
      round={round}
      names={playerNamesOf(link)}
      onBoard={(board) => showRound(board, link)}
      over={<Finale round={link.round} />}
    >
      <Invitation room={link.room.value} form="corner" />
    </ForestShow>
  );
}
