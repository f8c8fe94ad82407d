// A player's own story for each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { BlueprintStory } from './blueprint/story';
import { LiveStory } from './live/story';
import type { Story } from './parts';
import { PredictStory } from './predict/story';

const stories: { [Kind in RoundKind]: Story<Kind> } = {
  live: LiveStory,
  blueprint: BlueprintStory,
  predict: PredictStory,
};

export const storyOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Story<Kind> => stories[kind];
