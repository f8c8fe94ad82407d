// What every page has, and the one page that the first script holds: the way from a link to a seat.

import { LocationProvider, Route, Router, useLocation } from 'preact-iso';
import { basePath } from './browser/site';
import { StorageBanner } from './device/storage-banner';
import { LessonGate } from './lessons/lesson-gate';
import { PlayPage } from './play/play-page';
import { ErrorBoundary, NotFound } from './ui/error-pages';
import { pageOnDemand } from './ui/lazy-page';
import { Notices } from './ui/notices';

/** Even the list of the other pages, with the files that each needs, would take 3 KB of the first script. */
const App = pageOnDemand(() => import('./app').then((code) => code.App));

function CurrentPage() {
  if (!/^\/r\/[^/]+$/.test(useLocation().path.slice(basePath.length))) return <App />;
  return (
    <Router>
      <Route path={`${basePath}/r/:code`} component={PlayPage} Gate={LessonGate} />
      <Route default component={NotFound} />
    </Router>
  );
}

export function Root() {
  return (
    <LocationProvider scope={`${basePath}/`}>
      <ErrorBoundary>
        <CurrentPage />
      </ErrorBoundary>
      <StorageBanner />
      <Notices />
    </LocationProvider>
  );
}
