// What this browser remembers of its player, and offers to every room. Their results are in track-record.ts.
import { isLook, type Look } from '@deerwood/shared/game/looks';
import { type BotLevel, botLevels } from '@deerwood/shared/rounds/bot-levels';
import { stored } from '../browser/storage';

interface Profile {
  name?: string;
  /** Without one, each room gives them whichever is least like the others there. */
  look?: Look;
  /** Of the bots in their next "Play now". Their results move it, and so can they. */
  level?: BotLevel;
}

export const profile = stored<Profile>({
  key: 'profile',
  version: 1,
  initial: {},
  // A damaged field is dropped alone. Sent to the server, it would keep the player out of every room.
  parse(value) {
    const { name, look, level } = value as Profile;
    return {
      name: typeof name === 'string' ? name : undefined,
      look: isLook(look) ? look : undefined,
      level: botLevels.find((each) => each === level),
    };
  },
});

export const changeProfile = (change: Profile): void =>
  profile.update((latest) => ({ ...latest, ...change }));

/** Until they choose, it is the look that an empty room gives. */
export const ownLook = (): Look => profile.value.look ?? { colour: 0, texture: 0, emblem: 0 };
