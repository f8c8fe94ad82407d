// The bar at the top of every page of the Lab.
import { t } from '@deerwood/shared/i18n';
import { NavBar } from '../ui/nav-bar';

const parts = {
  bench: { path: '/lab', label: t('Bench') },
  lessons: { path: '/lab/lessons', label: t('Lessons') },
  experiments: { path: '/lab/experiments', label: t('Experiments') },
};

export const LabNav = ({ current }: { current: keyof typeof parts }) => (
  <NavBar label={t('The Lab')} parts={parts} current={current} />
);
