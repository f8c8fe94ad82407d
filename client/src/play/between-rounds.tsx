// What a player sees while no round is in play: a lobby, or the results.
import { ClassLobby } from '../lobby/class-lobby';
import { FriendsLobby } from '../lobby/friends-lobby';
import type { Link } from '../sync/link';
import { Aftermath } from './aftermath';

export function BetweenRounds({ link }: { link: Link }) {
  const { stage, mode } = link.room.value;
  const round = link.steadyRound.value;
  if (stage !== 'lobby' && round) return <Aftermath link={link} round={round} />;
  return mode === 'class' ? <ClassLobby link={link} /> : <FriendsLobby link={link} />;
}
