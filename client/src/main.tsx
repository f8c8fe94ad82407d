// The client's entry point.
import './ui/base.css';
import { render } from 'preact';
import { App } from './app';
import { followHandOvers } from './browser/hand-over';
import { keepTranslatedTextLive } from './browser/page-translation';
import { ignoreStrayDoubleClicks } from './ui/tap-guard';

keepTranslatedTextLive(document.body);
ignoreStrayDoubleClicks();
followHandOvers();

const root = document.getElementById('app')!;
root.replaceChildren();
render(<App />, root);
