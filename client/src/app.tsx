// Which page each address shows, except a player's room, which is in root.tsx. The home page comes with this list,
// and the others are fetched when they are first needed.

import { Route, Router } from 'preact-iso';
import { HomePage } from './home/home-page';
import { NotFound } from './ui/error-pages';
import { pageOnDemand } from './ui/lazy';

const WatchPage = pageOnDemand(() => import('./projector/watch-page').then((page) => page.WatchPage));
const HostPage = pageOnDemand(() => import('./console/host-page').then((page) => page.HostPage));
const ReportPage = pageOnDemand(() => import('./classes/class-page').then((page) => page.ReportPage));
const ClassesPage = pageOnDemand(() => import('./classes/classes-page').then((page) => page.ClassesPage));
const ClassPage = pageOnDemand(() => import('./classes/class-page').then((page) => page.ClassPage));
const StudentPage = pageOnDemand(() => import('./classes/student-page').then((page) => page.StudentPage));
const AssignmentPage = pageOnDemand(() =>
  import('./classes/assignment-page').then((page) => page.AssignmentPage),
);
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

export function App() {
  return (
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/r/:code/watch" component={WatchPage} />
      <Route path="/r/:code/host" component={HostPage} />
      <Route path="/r/:code/report" component={ReportPage} />
      <Route path="/r/:code/replay/:number" component={ReplayPage} />
      <Route path="/classes" component={ClassesPage} />
      <Route path="/classes/:id/:part?" component={ClassPage} />
      <Route path="/classes/:id/students/:student" component={StudentPage} />
      <Route path="/classes/:id/work/:assignment" component={AssignmentPage} />
      <Route path="/questions/:id" component={SetPage} />
      <Route path="/work" component={WorkPage} />
      <Route path="/work/:id" component={HomeworkPage} />
      <Route path="/learn" component={LearnPage} />
      <Route path="/trail" component={TrailPage} />
      <Route path="/trail/:id" component={TrailPuzzlePage} />
      <Route path="/daily" component={DailyPage} />
      <Route path="/profile" component={ProfilePage} />
      <Route path="/replay" component={ReplayFilePage} />
      <Route path="/check" component={CheckPage} />
      <Route path="/check/plan" component={PlanPage} />
      <Route path="/lab" component={BenchPage} />
      <Route path="/lab/lessons" component={LessonsPage} />
      <Route path="/lab/lessons/:id" component={LessonPage} />
      <Route path="/lab/lessons/:id/worksheet" component={WorksheetPage} />
      <Route path="/lab/lessons/:id/key" component={KeyPage} />
      <Route path="/lab/challenges/:id" component={TrailPuzzlePage} />
      <Route path="/lab/experiments" component={ExperimentsPage} />
      <Route path="/lab/experiments/:id" component={ExperimentPage} />
      <Route default component={NotFound} />
    </Router>
  );
}
