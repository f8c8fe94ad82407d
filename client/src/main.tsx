// The client's entry point.
import { settleOnBasePath } from './browser/site';
import './ui/base.css';
import './head-start';
import { render } from 'preact';
import { keepTranslatedTextLive } from './browser/page-translation';
import { followHandOvers } from './device/hand-over';
import { Root } from './root';
import { ignoreStrayDoubleClicks } from './ui/tap-guard';

settleOnBasePath();
keepTranslatedTextLive(document.body);
ignoreStrayDoubleClicks();
followHandOvers();

const root = document.getElementById('app')!;
root.replaceChildren();
render(<Root />, root);
