// /questions/ID: writing a set of questions. What is not yet saved stays in the browser.

import type { OwnQuestion } from '@deerwood/shared/classes/question-set';
import type { QuestionSet } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { useState } from 'preact/hooks';
import { useGoTo } from '../browser/site';
import { forget, stored } from '../browser/storage';
import { request } from '../sync/api';
import { useFetched } from '../sync/fetched';
import { wordsFor } from '../sync/refusal-text';
import { makeToken, teacherKey } from '../sync/room-keys';
import { Button, IconButton } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { Field } from '../ui/field';
import layout from '../ui/layout.module.css';
import { notify } from '../ui/notices';
import { Panel } from '../ui/panel';
import { Sheet } from '../ui/sheet';
import { callWith } from './class-api';
import styles from './classes.module.css';
import { blankQuestion, faultOf, kindNames, QuestionEditor } from './question-editor';
import { NotFetched } from './with-class';

/** `place` is the set's id, or "new". */
function SetEditor({ place, saved }: { place: string; saved: QuestionSet }) {
  const goTo = useGoTo();
  const storageKey = `questionSet.${place}`;
  const draft = stored<QuestionSet | null>({
    key: storageKey,
    version: 1,
    initial: null,
    parse: (value) =>
      Array.isArray((value as QuestionSet | null)?.questions) ? (value as QuestionSet) : undefined,
  });
  const set = draft.value ?? saved;
  const { title, questions } = set;
  const [showsFaults, setShowsFaults] = useState(false);
  const setQuestions = (questions: OwnQuestion[]) => draft.set({ ...set, questions });
  function leave(): void {
    forget(storageKey);
    goTo('/classes');
  }
  function swap(at: number): void {
    const next = [...questions];
    next.splice(at, 2, questions[at + 1]!, questions[at]!);
    setQuestions(next);
  }

  async function save(): Promise<void> {
    setShowsFaults(true);
    if (!title.trim() || questions.length === 0 || questions.some(faultOf))
      return notify(t('Something is missing. Look for the red notes.'), 'warning');
    const put = (id: string, body: object) =>
      request(`/sets/${id}`, { method: 'PUT', body, key: teacherKey.peek() });
    let answer = await put(set.id, set);
    if (!answer.ok && answer.error === 'changedElsewhere') {
      const copy = {
        ...set,
        id: makeToken(),
        revision: 0,
        title: t('{title} (copy)', { title: title.slice(0, 60) }),
      };
      draft.set(copy);
      answer = await put(copy.id, copy);
      if (answer.ok)
        notify(
          t('This set was changed on another device, so yours is saved beside it as a copy.'),
          'warning',
        );
    } else if (answer.ok) {
      notify(t('Saved. To give it to a class, open the class and choose “Work”.'));
    }
    if (answer.ok) leave();
    else notify(wordsFor(answer.error), 'warning');
  }

  const fault = (words: string | false | undefined) =>
    showsFaults &&
    words && (
      <p role="alert" class={styles.warning}>
        {words}
      </p>
    );
  return (
    <Sheet
      title={place === 'new' ? t('Write questions') : saved.title}
      back={{ label: t('My classes'), href: '/classes' }}
    >
      <div class={styles.form}>
        <Field
          label={t('Title')}
          dir="auto"
          value={title}
          maxLength={limits.titleCharacters}
          error={showsFaults && !title.trim() ? t('Give the set a title.') : undefined}
          onChange={(title) => draft.set({ ...set, title })}
        />
        {questions.map((question, at) => (
          <Panel
            key={question.id}
            aria-label={t('Question {number}', { number: at + 1 })}
            class={layout.stack}
          >
            <div class={styles.toolbar}>
              <h2>{t('{number}. {kind}', { number: at + 1, kind: kindNames[question.kind] })}</h2>
              <IconButton icon="up" label={t('Move up')} disabled={at === 0} onClick={() => swap(at - 1)} />
              <IconButton
                icon="down"
                label={t('Move down')}
                disabled={at === questions.length - 1}
                onClick={() => swap(at)}
              />
              <IconButton
                icon="trash"
                label={t('Remove this question')}
                onClick={() => setQuestions(questions.filter((each) => each !== question))}
              />
            </div>
            <QuestionEditor
              question={question}
              onChange={(changed) =>
                setQuestions(questions.map((each) => (each === question ? changed : each)))
              }
            />
            {fault(faultOf(question))}
          </Panel>
        ))}
        {questions.length < limits.questionsPerSet && (
          <fieldset class={styles.kinds}>
            <legend>{t('Add a question')}</legend>
            {(Object.keys(kindNames) as OwnQuestion['kind'][]).map((kind) => (
              <Button
                key={kind}
                icon="plus"
                onClick={() =>
                  setQuestions([...questions, blankQuestion(kind, `q${makeToken().slice(0, 8)}`)])
                }
              >
                {kindNames[kind]}
              </Button>
            ))}
          </fieldset>
        )}
        {fault(questions.length === 0 && t('Add at least one question.'))}
        <div class={layout.row}>
          <Button kind="primary" onClick={save}>
            {t('Save the set')}
          </Button>
          {draft.value && (
            <ConfirmButton
              kind="bare"
              label={t('Throw away my changes')}
              warning={t('What you have not saved will be gone for good.')}
              onConfirm={leave}
            />
          )}
          {place !== 'new' && (
            <ConfirmButton
              kind="bare"
              label={t('Delete the set')}
              warning={t('Classes that have been given it keep their questions and marks.')}
              onConfirm={async () =>
                (await callWith(teacherKey.peek())('DELETE', `/sets/${saved.id}`)) && leave()
              }
            />
          )}
        </div>
        {place !== 'new' && (
          <p class={layout.quiet}>{t('A class that already has this set keeps it as it was.')}</p>
        )}
      </div>
    </Sheet>
  );
}

function SavedSet({ id }: { id: string }) {
  const { value, failure, refresh } = useFetched<QuestionSet>(
    `/sets/${encodeURIComponent(id)}`,
    teacherKey.value,
  );
  return value ? <SetEditor place={id} saved={value} /> : <NotFetched failure={failure} onRetry={refresh} />;
}

export function SetPage({ id }: { id: string }) {
  const [blank] = useState(() => ({ id: makeToken(), title: '', revision: 0, questions: [] }));
  return id === 'new' && teacherKey.value ? (
    <SetEditor place={id} saved={blank} />
  ) : (
    <SavedSet key={id} id={id} />
  );
}
