// The player's screen for each kind of round.
import type { RoundKind } from '@deerwood/shared/rounds/kinds';
import { prefetched } from '../ui/lazy';
import { pageOnDemand } from '../ui/lazy-page';
import type { Screen } from './parts';

export const loadLiveScreen = prefetched(() =>
  import('./live/player-screen').then((code) => code.LivePlayerScreen),
);

const screens: { [Kind in RoundKind]: Screen<Kind> } = {
  live: pageOnDemand(loadLiveScreen),
  blueprint: pageOnDemand(
    prefetched(() => import('./blueprint/player-screen').then((code) => code.BlueprintPlayerScreen)),
  ),
  predict: pageOnDemand(
    prefetched(() => import('./predict/player-screen').then((code) => code.PredictPlayerScreen)),
  ),
};

export const playerScreenOf = <Kind extends RoundKind>({ kind }: { kind: Kind }): Screen<Kind> =>
  screens[kind];
