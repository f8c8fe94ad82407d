// A Live round for those who watch: the whole forest, all the way through.
import { ForestShow } from '../../projector/forest-show';
import { RoomForest } from '../../projector/room-forest';
import { text } from '../../scoreboard/text';
import type { Projection } from '../parts';

export const liveProjection: Projection<'live'> = {
  Screen: RoomForest,
  ReplayScreen: ForestShow,
  nameOfMoment: ({ forest }, last) => text.generationOf(forest.generation, last),
};
