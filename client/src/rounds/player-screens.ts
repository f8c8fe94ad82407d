// The player's screen for each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { BlueprintPlayerScreen } from './blueprint/player-screen';
import { LivePlayerScreen } from './live/player-screen';
import type { Screen } from './parts';
import { PredictPlayerScreen } from './predict/player-screen';

const screens: { [Kind in RoundKind]: Screen<Kind> } = {
  live: LivePlayerScreen,
  blueprint: BlueprintPlayerScreen,
  predict: PredictPlayerScreen,
};

export const playerScreenOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Screen<Kind> =>
  screens[kind];
