// The player's screen for each kind of round. Only a Live round's is in the first script.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { prefetched } from '../ui/lazy';
import { pageOnDemand } from '../ui/lazy-page';
import { LivePlayerScreen } from './live/player-screen';
import type { Screen } from './parts';

const screens: { [Kind in RoundKind]: Screen<Kind> } = {
  live: LivePlayerScreen,
  blueprint: pageOnDemand(
    prefetched(() => import('./blueprint/player-screen').then((code) => code.BlueprintPlayerScreen)),
  ),
  predict: pageOnDemand(
    prefetched(() => import('./predict/player-screen').then((code) => code.PredictPlayerScreen)),
  ),
};

export const playerScreenOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Screen<Kind> =>
  screens[kind];
