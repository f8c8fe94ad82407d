// The list of experiments, and the page of each.
import { t } from '@deerwood/shared/i18n';
import { experimentIds } from '@deerwood/shared/lab/experiments/trials';
import { cellsOf } from '@deerwood/shared/life/cells';
import { Button } from '../../ui/button';
import { Card, Cards, ReadingPage, UnknownPage } from '../reading-page';
import { Experiment } from './experiment';

const cards = {
  density: {
    title: t('Density'),
    summary: t(
      'How few deer can start a forest that lasts? Do more deer at the start leave more at the end?',
    ),
    emblem: cellsOf('....O ..O.O ...OO O.OOO .OOOO'),
  },
  chaos: {
    title: t('Chaos'),
    summary: t('Two forests differ by just one deer. How long do they stay alike?'),
    emblem: cellsOf('.O...O. O.O.O.O ..O...O O...OO. .OO.O.O'),
  },
  fire: {
    title: t('Forest fire'),
    summary: t('Fire jumps from tree to tree by chance. When does a small fire become a big one?'),
    emblem: cellsOf('..O.. ..OO. .OOO. OO.OO .O.O.'),
  },
  'random-numbers': {
    title: t('Random numbers'),
    summary: t('A computer cannot roll dice. See the sums that it does instead.'),
    emblem: cellsOf('O...O . ..O . O...O'),
  },
};

export function ExperimentsPage() {
  return (
    <ReadingPage
      part="experiments"
      title={t('Experiments')}
      intro={t('Ask a question, and let the computer try it hundreds of times.')}
    >
      <Cards>
        {experimentIds.map((id) => (
          <Card key={id} href={`/lab/experiments/${id}`} {...cards[id]} />
        ))}
      </Cards>
    </ReadingPage>
  );
}

export function ExperimentPage(props: { id: string }) {
  const id = experimentIds.find((each) => each === props.id);
  if (!id) return <UnknownPage part="experiments" />;
  const { title, summary } = cards[id];
  const back = (
    <Button kind="bare" icon="back" href="/lab/experiments">
      {t('All experiments')}
    </Button>
  );
  return (
    <ReadingPage part="experiments" title={title} intro={summary} actions={back}>
      <Experiment id={id} storageKey="lab.experiments" />
    </ReadingPage>
  );
}
