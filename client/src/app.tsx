// Which page each address shows, except a player's room, which is in root.tsx. The home page comes with this list,
// and the others are fetched when they are first needed.

import type { AnyComponent } from 'preact';
import { Route, Router } from 'preact-iso';
import { basePath, hasServer } from './browser/site';
import { HomePage } from './home/home-page';
import { NotFound } from './ui/error-pages';
import { pageOnDemand } from './ui/lazy-page';

const WatchPage = pageOnDemand(() => import('./projector/watch-page').then((page) => page.WatchPage));
const HostPage = pageOnDemand(() => import('./console/host-page').then((page) => page.HostPage));
const ReportPage = pageOnDemand(() => import('./classes/class-page').then((page) => page.ReportPage));
const ClassesPage = pageOnDemand(() => import('./classes/classes-page').then((page) => page.ClassesPage));
const ClassPage = pageOnDemand(() => import('./classes/class-page').then((page) => page.ClassPage));
const StudentPage = pageOnDemand(() => import('./classes/student-page').then((page) => page.StudentPage));
const AssignmentPage = pageOnDemand(() =>
  import('./classes/assignment-page').then((page) => page.AssignmentPage),
);
const PaperPage = pageOnDemand(() => import('./classes/paper-page').then((page) => page.PaperPage));
const SetPage = pageOnDemand(() => import('./classes/set-page').then((page) => page.SetPage));
const WorkPage = pageOnDemand(() => import('./homework/work-page').then((page) => page.WorkPage));
const HomeworkPage = pageOnDemand(() => import('./homework/homework-page').then((page) => page.HomeworkPage));
const LearnPage = pageOnDemand(() => import('./tutorial/learn-page').then((page) => page.LearnPage));
const ReplayPage = pageOnDemand(() => import('./replay/replay-page').then((page) => page.ReplayPage));
const ReplayFilePage = pageOnDemand(() => import('./replay/file-page').then((page) => page.ReplayFilePage));
const BenchPage = pageOnDemand(() => import('./lab/bench/bench-page').then((page) => page.BenchPage));
const LessonsPage = pageOnDemand(() => import('./lessons/lessons-page').then((page) => page.LessonsPage));
const LessonPage = pageOnDemand(() => import('./lessons/lesson-page').then((page) => page.LessonPage));
const WorksheetPage = pageOnDemand(() => import('./lessons/paper-pages').then((page) => page.WorksheetPage));
const KeyPage = pageOnDemand(() => import('./lessons/paper-pages').then((page) => page.KeyPage));
const TrailPage = pageOnDemand(() => import('./trail/trail-page').then((page) => page.TrailPage));
const TrailPuzzlePage = pageOnDemand(() =>
  import('./trail/puzzle-page').then((page) => page.TrailPuzzlePage),
);
const DailyPage = pageOnDemand(() => import('./daily/daily-page').then((page) => page.DailyPage));
const CheckPage = pageOnDemand(() => import('./check/check-page').then((page) => page.CheckPage));
const PlanPage = pageOnDemand(() => import('./check/plan-page').then((page) => page.PlanPage));
const ProfilePage = pageOnDemand(() => import('./profile/profile-page').then((page) => page.ProfilePage));
const ExperimentsPage = pageOnDemand(() =>
  import('./lab/experiments/experiments-page').then((page) => page.ExperimentsPage),
);
const ExperimentPage = pageOnDemand(() =>
  import('./lab/experiments/experiments-page').then((page) => page.ExperimentPage),
);

const pages = {
  '/': HomePage,
  '/learn': LearnPage,
  '/trail': TrailPage,
  '/trail/:id': TrailPuzzlePage,
  '/daily': DailyPage,
  '/profile': ProfilePage,
  '/replay': ReplayFilePage,
  '/check': CheckPage,
  '/check/plan': PlanPage,
  '/lab': BenchPage,
  '/lab/lessons': LessonsPage,
  '/lab/lessons/:id': LessonPage,
  '/lab/lessons/:id/worksheet': WorksheetPage,
  '/lab/lessons/:id/key': KeyPage,
  '/lab/challenges/:id': TrailPuzzlePage,
  '/lab/experiments': ExperimentsPage,
  '/lab/experiments/:id': ExperimentPage,
};

const pagesWithServer = {
  '/r/:code/watch': WatchPage,
  '/r/:code/host': HostPage,
  '/r/:code/report': ReportPage,
  '/r/:code/replay/:number': ReplayPage,
  '/classes': ClassesPage,
  '/classes/:id/:part?': ClassPage,
  '/classes/:id/students/:student': StudentPage,
  '/classes/:id/work/:assignment': AssignmentPage,
  '/classes/:id/work/:assignment/paper': PaperPage,
  '/questions/:id': SetPage,
  '/work': WorkPage,
  '/work/:id': HomeworkPage,
};

export function App() {
  const routes = Object.entries({ ...pages, ...(hasServer && pagesWithServer) });
  return (
    <Router>
      {[
        ...routes.map(([path, page]) => (
          <Route key={path} path={basePath + path} component={page as AnyComponent} />
        )),
        <Route key="" default component={NotFound} />,
      ]}
    </Router>
  );
}
