// A player's Live round: the forest, with deer to place, from the first moment to the last.
import { ForestScreen } from '../../play/forest-screen';
import type { ScreenProps } from '../parts';

export function LivePlayerScreen({ link, round }: ScreenProps<'live'>) {
  return <ForestScreen link={link} round={round} />;
}
