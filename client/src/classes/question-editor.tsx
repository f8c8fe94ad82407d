// One of a teacher's own questions while it is being written.

import { makeDrawing, parseDrawing } from '@deerwood/shared/activities/answers';
import {
  nextGenerationOf,
  type OwnQuestion,
  type SmallForest,
  versionsOf,
} from '@deerwood/shared/classes/question-set';
import { t } from '@deerwood/shared/i18n';
import { boundsOf, moved } from '@deerwood/shared/life/cells';
import { liveCells } from '@deerwood/shared/life/forest';
import { isConway } from '@deerwood/shared/life/rule';
import { limits } from '@deerwood/shared/limits';
import { readNumber } from '@deerwood/shared/numbers';
import { unpackSetUp } from '@deerwood/shared/set-up/link';
import { forestOf } from '@deerwood/shared/set-up/set-up';
import { useState } from 'preact/hooks';
import { DiagramView, DrawingPad } from '../lessons/grids';
import { Button, IconButton } from '../ui/button';
import { Choice } from '../ui/choice';
import { edgesOptions } from '../ui/edges-options';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { Select } from '../ui/select';
import { TextArea } from '../ui/text-area';
import { Toggle } from '../ui/toggle';
import answersStyles from './answers.module.css';
import styles from './classes.module.css';

interface Editing<Kind extends OwnQuestion['kind']> {
  question: Extract<OwnQuestion, { kind: Kind }>;
  onChange: (question: OwnQuestion) => void;
}

export const kindNames: Record<OwnQuestion['kind'], string> = {
  words: t('Words'),
  number: t('A number'),
  choice: t('A choice'),
  'next-generation': t('Draw the next generation'),
};

export function blankQuestion(kind: OwnQuestion['kind'], id: string): OwnQuestion {
  switch (kind) {
    case 'words':
      return { kind, id, prompt: '' };
    case 'number':
      return { kind, id, prompt: '', answer: -1 };
    case 'choice':
      return { kind, id, prompt: '', choices: ['', ''], answer: -1 };
    case 'next-generation':
      return {
        kind,
        id,
        prompt: t('Draw the next generation.'),
        grid: { width: 7, height: 7, edges: 'island' },
        deer: '',
        varies: true,
      };
  }
}

/** Returns what the question still lacks, if anything. */
export function faultOf(question: OwnQuestion): string | undefined {
  if (!question.prompt.trim()) return t('Write the question.');
  if (question.kind === 'number' && question.answer < 0)
    return t('Give the right answer, as a whole number.');
  if (question.kind === 'choice' && question.choices.some((choice) => !choice.trim()))
    return t('Fill in every choice, or remove it.');
  if (question.kind === 'choice' && question.answer < 0) return t('Mark which choice is right.');
  if (question.kind !== 'next-generation') return undefined;
  const forest = { grid: question.grid, cells: parseDrawing(question.grid, question.deer) };
  return nextGenerationOf(forest).length === 0
    ? t('Draw a forest that still has a deer in its next generation.')
    : undefined;
}

function ChoiceEditor({ question, onChange }: Editing<'choice'>) {
  const { id, choices, answer } = question;
  const remove = (at: number) =>
    onChange({
      ...question,
      choices: choices.filter((_, i) => i !== at),
      answer: answer === at ? -1 : answer - Number(answer > at),
    });
  return (
    <>
      {choices.map((choice, at) => (
        <Field
          key={at}
          label={t('Choice {number}', { number: at + 1 })}
          dir="auto"
          maxLength={200}
          value={choice}
          onChange={(typed) =>
            onChange({ ...question, choices: choices.map((each, i) => (i === at ? typed : each)) })
          }
        >
          <label class={styles.tick}>
            <input
              type="radio"
              name={id}
              checked={answer === at}
              aria-label={t('Choice {number} is right', { number: at + 1 })}
              onChange={() => onChange({ ...question, answer: at })}
            />
            {t('right')}
          </label>
          <IconButton
            icon="close"
            label={t('Remove choice {number}', { number: at + 1 })}
            disabled={choices.length <= 2}
            onClick={() => remove(at)}
          />
        </Field>
      ))}
      {choices.length < limits.choicesPerQuestion && (
        <Button kind="bare" icon="plus" onClick={() => onChange({ ...question, choices: [...choices, ''] })}>
          {t('Another choice')}
        </Button>
      )}
    </>
  );
}

/** A small forest comes whole. Of a large one only the deer come, with two cells of open ground around them. */
function forestOfLink(link: string): SmallForest | string {
  const setUp = unpackSetUp(link.trim().replace(/^[^#]*#/, ''));
  if (!setUp.ok) return t('That is not a link from the Lab. In the Lab, press Share and copy the link.');
  if (!isConway(setUp.value.rule))
    return t('That forest follows another rule. A question uses the usual four.');
  const { width, height, edges } = setUp.value;
  const cells = liveCells(forestOf(setUp.value));
  const most = limits.questionForestSide;
  if (cells.length === 0) return t('That forest has no deer.');
  if (Math.max(width, height) <= most) return { grid: { width, height, edges }, cells };
  const bounds = boundsOf(cells);
  if (Math.max(bounds.width, bounds.height) > most - 4)
    return t('Its deer must fit in {side} by {side} cells.', { side: most - 4 });
  return {
    grid: { width: bounds.width + 4, height: bounds.height + 4, edges: 'island' },
    cells: moved(cells, 2 - bounds.left, 2 - bounds.top),
  };
}

function ForestEditor({ question, onChange }: Editing<'next-generation'>) {
  const { grid, deer, varies } = question;
  const [link, setLink] = useState({ typed: '', error: undefined as string | undefined });
  const forest = { grid, cells: parseDrawing(grid, deer) };
  const take = ({ grid, cells }: SmallForest) =>
    onChange({ ...question, grid, deer: makeDrawing(grid, cells) });
  const resize = (change: Partial<typeof grid>) =>
    take({ grid: { ...grid, ...change }, cells: parseDrawing({ ...grid, ...change }, deer) });
  function paste(typed: string): void {
    const found = typed.trim() ? forestOfLink(typed) : undefined;
    if (typeof found === 'object') take(found);
    setLink(typeof found === 'string' ? { typed, error: found } : { typed: '', error: undefined });
  }
  const sides = (own: number) =>
    [...new Set([5, 6, 7, 8, 10, 12, limits.questionForestSide, own])]
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: String(value) }));
  return (
    <>
      <div class={answersStyles.answer}>
        <DrawingPad
          label={t('The forest that students are shown')}
          grid={grid}
          drawing={deer}
          onChange={(drawn) => onChange({ ...question, deer: drawn })}
        />
        <figure>
          <figcaption>{t('The key')}</figcaption>
          <DiagramView caption={t('The key')} grid={grid} cells={nextGenerationOf(forest)} />
        </figure>
      </div>
      <div class={layout.row}>
        <Select
          label={t('Width')}
          options={sides(grid.width)}
          value={grid.width}
          onChange={(width) => resize({ width })}
        />
        <Select
          label={t('Height')}
          options={sides(grid.height)}
          value={grid.height}
          onChange={(height) => resize({ height })}
        />
        <Choice
          label={t('Edges')}
          options={edgesOptions}
          value={grid.edges}
          onChange={(edges) => resize({ edges })}
        />
      </div>
      <Field
        label={t('Or paste a link from the Lab')}
        value={link.typed}
        error={link.error}
        onChange={paste}
        autocomplete="off"
      />
      <Toggle
        label={t('A different forest for each student')}
        hint={
          forest.cells.length > 0
            ? t(
                'It is turned, mirrored and moved, so it is just as hard. This one has {count, plural, one {# version} other {# versions}}.',
                { count: versionsOf(forest).length },
              )
            : undefined
        }
        checked={varies}
        onChange={(varies) => onChange({ ...question, varies })}
      />
    </>
  );
}

/** As a student's answer is read. Returns -1 for what is no answer. */
function readAnswer(typed: string): number {
  const number = readNumber(typed) ?? -1;
  return number <= limits.largestAnswer ? number : -1;
}

export function QuestionEditor({ question, onChange }: Editing<OwnQuestion['kind']>) {
  function rest() {
    switch (question.kind) {
      case 'words':
        return (
          <TextArea
            label={t('What a good answer holds. Students see it when you give the work back.')}
            maxLength={limits.answerLength}
            value={question.note ?? ''}
            onChange={(note) => onChange({ ...question, note })}
          />
        );
      case 'number':
        return (
          <Field
            label={t('The right answer')}
            inputMode="numeric"
            defaultValue={question.answer < 0 ? '' : String(question.answer)}
            onChange={(typed) => onChange({ ...question, answer: readAnswer(typed) })}
          />
        );
      case 'choice':
        return <ChoiceEditor question={question} onChange={onChange} />;
      case 'next-generation':
        return <ForestEditor question={question} onChange={onChange} />;
    }
  }
  return (
    <>
      <TextArea
        label={t('Question')}
        maxLength={limits.answerLength}
        value={question.prompt}
        onChange={(prompt) => onChange({ ...question, prompt })}
      />
      {rest()}
    </>
  );
}
