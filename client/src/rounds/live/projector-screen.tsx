// A Live round for those who watch: the whole forest, all the way through.
import { t } from '@deerwood/shared/i18n';
import { ForestOverview, RoomOverview } from '../../projector/forest-overview';
import type { Projection } from '../parts';

export const liveProjection: Projection<'live'> = {
  Screen: RoomOverview,
  ReplayScreen: ForestOverview,
  nameOfMoment: ({ forest }, last) =>
    t('generation {generation} of {last}', { generation: forest.generation, last }),
};
