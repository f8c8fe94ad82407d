// What goes with every screen of a room, and can come after the first: sound, commentary and dialogs.
import { RealNamePrompt } from '../joining/seat-dialogs';
import { OwnStampDialog } from '../placing/own-stamp-dialog';
import { playingKeys } from '../rules/rules-button';
import { useSounds } from '../sound/room-sounds';
import { usePreloadStory } from '../story/lazy-story';
import type { Link } from '../sync/link';
import { KeyHelp } from '../ui/key-help';
import { Narrator } from './narrator';

export function RoomExtras({ link }: { link: Link }) {
  useSounds(link);
  usePreloadStory(link);
  return (
    <>
      {!link.room.value.lesson && <KeyHelp keys={playingKeys} />}
      <OwnStampDialog />
      <RealNamePrompt link={link} />
      <Narrator link={link} />
    </>
  );
}
