// The rules that the Lab offers by name.
import { t } from '@deerwood/shared/i18n';
import { namedRules } from '@deerwood/shared/patterns/parse-rule';

const labels = {
  Life: t('Life'),
  HighLife: t('HighLife'),
  Seeds: t('Seeds'),
  'Day & Night': t('Day & Night'),
  Maze: t('Maze'),
  'Life without Death': t('Life without Death'),
  Replicator: t('Replicator'),
};

export const famousRules = namedRules.map(({ name, rule }) => ({ value: rule, label: labels[name] }));
