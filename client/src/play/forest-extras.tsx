// The parts of the forest's screen that a first placement does not need. They are fetched after the first paint.
import { InviteButton } from '../joining/invitation';
import { SeatButton } from '../joining/seat-dialogs';
import { RulesButton } from '../rules/rules-button';
import { SoundButton } from '../sound/room-sounds';
import type { Link } from '../sync/link';

export function Menu({ link }: { link: Link }) {
  return (
    <>
      <InviteButton link={link} />
      <RulesButton link={link} />
      <SoundButton link={link} />
      <SeatButton link={link} />
    </>
  );
}
