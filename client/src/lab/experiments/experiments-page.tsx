// The list of experiments, and the page of each.
import { cellsOf } from '@deerwood/shared/life/cells';
import { Button } from '../../ui/button';
import { Card, Cards, ReadingPage, UnknownPage } from '../reading-page';
import { text as labText } from '../text';
import { Experiment, experimentIds } from './experiment';
import { text } from './text';

const emblems = {
  density: cellsOf('....O ..O.O ...OO O.OOO .OOOO'),
  chaos: cellsOf('.O...O. O.O.O.O ..O...O O...OO. .OO.O.O'),
  fire: cellsOf('..O.. ..OO. .OOO. OO.OO .O.O.'),
  'random-numbers': cellsOf('O...O . ..O . O...O'),
};

export function ExperimentsPage() {
  return (
    <ReadingPage part="experiments" title={text.title} intro={text.intro}>
      <Cards>
        {experimentIds.map((id) => (
          <Card key={id} href={`/lab/experiments/${id}`} emblem={emblems[id]} {...text.experiments[id]} />
        ))}
      </Cards>
    </ReadingPage>
  );
}

export function ExperimentPage(props: { id: string }) {
  const id = experimentIds.find((each) => each === props.id);
  if (!id) return <UnknownPage part="experiments" />;
  const { title, summary } = text.experiments[id];
  const back = (
    <Button kind="bare" icon="back" href="/lab/experiments">
      {labText.all.experiments}
    </Button>
  );
  return (
    <ReadingPage part="experiments" title={title} intro={summary} actions={back}>
      <Experiment id={id} />
    </ReadingPage>
  );
}
