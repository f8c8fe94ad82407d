// /classes/ID/work/ID/paper: a test or a set of questions on paper, and its key.
import { commonSeed, type Item } from '@deerwood/shared/activities/activity';
import { activityOf } from '@deerwood/shared/classes/assignments';
import { studentRows } from '@deerwood/shared/classes/gradebook';
import type { MarkingView } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { useMemo, useState } from 'preact/hooks';
import { DiagramView, Figures } from '../lessons/grids';
import paper from '../lessons/paper.module.css';
import { useFetched } from '../sync/fetched';
import { Button } from '../ui/button';
import { Sheet } from '../ui/sheet';
import { Toggle } from '../ui/toggle';
import { KeyView } from './answer-view';
import { NotFetched, withClass } from './with-class';
import { nameOfStudent, titleOf } from './words';

function RoomToAnswer({ question }: Pick<Item, 'question'>) {
  if (question.kind === 'choice')
    return (
      <ul class={paper.choices}>
        {question.choices.map((choice, i) => (
          <li key={i} dir="auto">
            {choice}
          </li>
        ))}
      </ul>
    );
  if (question.kind === 'by-hand')
    return (
      <figure class={paper.figure}>
        <figcaption>{t('Answer')}</figcaption>
        <DiagramView caption={t('Answer')} grid={question.from.grid} cells={[]} />
      </figure>
    );
  return (
    <div class={paper.lines} data-kind={question.kind}>
      {Array.from({ length: question.kind === 'number' ? 1 : 3 }, (_, i) => (
        <div key={i} class={paper.line} data-kind={question.kind} />
      ))}
    </div>
  );
}

function PrintedItem({
  item: { question, explain },
  number,
  isKey,
}: {
  item: Item;
  number: number;
  isKey: boolean;
}) {
  return (
    <div class={paper.question}>
      <p dir="auto">
        <b>{number}.</b> {question.prompt}{' '}
        {question.kind === 'by-hand' && question.from.grid.edges === 'torus' && t('The edges wrap round.')}
      </p>
      <div class={paper.beside}>
        <Figures diagrams={question.kind === 'by-hand' ? [question.from] : question.diagrams} />
        {isKey ? <KeyView note={explain(undefined)} /> : <RoomToAnswer question={question} />}
      </div>
    </div>
  );
}

export const PaperPage = withClass<{ assignment: string }>(({ open: { book, classKey }, assignment: id }) => {
  const path = `/classes/${book.id}/assignments/${encodeURIComponent(id)}`;
  const { value: view, failure, refresh } = useFetched<MarkingView>(path, classKey);
  const [isKey, setIsKey] = useState(false);
  const [isForEach, setIsForEach] = useState(false);
  const activity = useMemo(() => view && activityOf(view.activity), [view]);
  const assignment = book.assignments.find((each) => each.id === id);
  if (assignment?.activity.kind !== 'test' && assignment?.activity.kind !== 'set')
    return <NotFetched failure="unknownAssignment" onRetry={refresh} />;
  if (!view || !activity) return <NotFetched failure={failure} onRetry={refresh} />;

  const students = studentRows(book).map(({ student }) => ({
    key: student.id,
    name: nameOfStudent(student),
    seed: view.submissions[student.id]?.work.seed ?? student.seed,
  }));
  const title = titleOf(assignment);
  const actions = (
    <>
      {students.length > 0 && (
        <Toggle label={t('Each student’s own version')} checked={isForEach} onChange={setIsForEach} />
      )}
      <Toggle label={t('Teacher’s key')} checked={isKey} onChange={setIsKey} />
      <Button kind="primary" onClick={() => print()}>
        {t('Print')}
      </Button>
    </>
  );
  return (
    <Sheet
      title={title}
      back={{ label: t('Back'), href: `/classes/${book.id}/work/${id}` }}
      actions={actions}
    >
      <div class={paper.pile} data-prints-alone>
        {(isForEach ? students : [{ key: '', name: '', seed: commonSeed }]).map(({ key, name, seed }) => (
          <article key={key} class={paper.paper} data-kind={isKey ? 'key' : 'worksheet'}>
            <h2 dir="auto">{isKey ? t('{heading} (teacher’s key)', { heading: title }) : title}</h2>
            {(name || !isKey) && (
              <p class={paper.blanks}>
                <span>{name ? <bdi translate={false}>{name}</bdi> : t('Name')}</span>
                <span>{t('Date')}</span>
              </p>
            )}
            {activity.items(seed).map((item, i) => (
              <PrintedItem key={item.question.id} item={item} number={i + 1} isKey={isKey} />
            ))}
          </article>
        ))}
      </div>
    </Sheet>
  );
});
