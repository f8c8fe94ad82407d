// What this browser remembers of its player, and offers to every room. Their results are in track-record.ts.
import { type BotLevel, botLevels } from '@deerwood/shared/rounds/bot-levels';
import { stored } from '../browser/storage';

interface Profile {
  name?: string;
  /** Of the bots in their next "Play now". Their results move it, and so can they. */
  level?: BotLevel;
}

export const profile = stored<Profile>({
  key: 'profile',
  version: 1,
  initial: {},
  // A damaged field is dropped alone. Sent to the server, it would keep the player out of every room.
  parse(value) {
    const { name, level } = value as Profile;
    return {
      name: typeof name === 'string' ? name : undefined,
      level: botLevels.find((each) => each === level),
    };
  },
});

export const changeProfile = (change: Profile): void =>
  profile.update((latest) => ({ ...latest, ...change }));
