// On a player's page, asks for the board's code before the rest of the first script runs. Then it is on its way
// before the fonts are, and need not share a slow connection with them. Whoever needs it reports a failure.
import { loadLiveScreen } from './rounds/player-screens';

if (/\/r\/[^/]+$/.test(location.pathname)) loadLiveScreen().catch(() => {});
