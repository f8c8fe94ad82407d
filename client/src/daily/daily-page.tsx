// /daily: today's forest, or with a friend's link the forest of their day.
import { t } from '@deerwood/shared/i18n';
import type { Attempt } from '@deerwood/shared/puzzles/attempt';
import { check, type Outcome } from '@deerwood/shared/puzzles/checker';
import type { Daily } from '@deerwood/shared/puzzles/daily';
import { readDare } from '@deerwood/shared/puzzles/daily-link';
import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { connectWorker } from '../browser/workers';
import { ownLook } from '../profile/profile';
import { changeResult, daysAfter, localDate, resultOn } from '../puzzles/daily-results';
import { PuzzleScreen, WatchScreen } from '../puzzles/puzzle-screen';
import { Medal } from '../puzzles/stars';
import { Button } from '../ui/button';
import { Broken } from '../ui/error-pages';
import { formatDay } from '../ui/format';
import { Page, useTitle } from '../ui/page';
import styles from './daily.module.css';
import type { DailyTasks } from './daily.worker';
import { ShareButton } from './share';

/** Shows its children once the date's forest is made. Give it a `key` that changes with the date. */
function WithDaily({ date, children }: { date: string; children: (daily: Daily) => ComponentChildren }) {
  const [daily, setDaily] = useState<Daily | 'failed'>();
  useEffect(() => {
    const worker = connectWorker<DailyTasks>(
      () => new Worker(new URL('./daily.worker.ts', import.meta.url), { type: 'module' }),
    );
    void worker
      .call('dailyOn', [date])
      .then(setDaily, () => setDaily('failed'))
      .finally(worker.cancel);
    return worker.cancel;
  }, []);
  if (!daily) return <Page busy title={t('Growing the forest…')} />;
  return daily === 'failed' ? <Broken /> : children(daily);
}

function BadLink({ why }: { why: 'newer' | 'damaged' | 'early' }) {
  const causes = {
    newer: t('It was made by a newer Deerwood.'),
    damaged: t('Part of it is missing or changed. Ask your friend to send it again.'),
    early: t('Its day has not come yet. Check the date on this device.'),
  };
  return (
    <Page lost title={t('This link cannot be opened')}>
      <p>{causes[why]}</p>
      <Button kind="primary" onClick={() => (location.hash = '')}>
        {t('Play today’s forest')}
      </Button>
    </Page>
  );
}

function noteResult(date: string, attempt: string, score: Outcome['score'], medal: number): void {
  changeResult(date, (latest) => ({
    tries: latest.tries + 1,
    ...(typeof score === 'number' &&
      (score > latest.score || !latest.best) && { best: attempt, score, medal }),
  }));
}

function DailyForest({ daily, dare }: { daily: Daily; dare: Attempt | undefined }) {
  const { puzzle } = daily;
  const date = puzzle.id;
  const [watching, setWatching] = useState<'friend' | 'gold'>();
  const friend = useMemo(() => dare && check(puzzle, dare).score, [dare]);
  const best = resultOn(date);
  const back = { label: t('Back to your forest'), onClick: () => setWatching(undefined) };
  if (typeof friend === 'string') return <BadLink why="damaged" />;

  if (watching === 'gold') {
    // Never today's, even from a friend who is in tomorrow already.
    const yesterday = daysAfter(localDate(), -1);
    return (
      <WithDaily date={yesterday}>
        {({ puzzle, gold }) => (
          <WatchScreen
            puzzle={puzzle}
            look={ownLook()}
            attempt={gold}
            title={t('Yesterday’s gold')}
            back={back}
            task={
              <p>
                {t('These deer won {score, plural, one {# cell} other {# cells}}. Press play.', {
                  score: puzzle.marks[2],
                })}
              </p>
            }
          />
        )}
      </WithDaily>
    );
  }
  if (watching && dare) {
    const task = (
      <p>
        {t('These deer won {score, plural, one {# cell} other {# cells}}. Press play.', { score: friend! })}
      </p>
    );
    return (
      <WatchScreen
        puzzle={puzzle}
        look={ownLook()}
        attempt={dare}
        title={t('Your friend’s try')}
        back={back}
        task={task}
      />
    );
  }

  return (
    <PuzzleScreen
      puzzle={puzzle}
      look={ownLook()}
      title={t('Daily forest')}
      back={{ label: t('Back to the start'), href: '/' }}
      actions={
        <Button kind="bare" onClick={() => setWatching('gold')}>
          {t('Yesterday’s gold')}
        </Button>
      }
      task={
        <>
          <p>
            {t('{day}: place your deer, and win the most land. Try as often as you like.', {
              day: formatDay(date),
            })}
          </p>
          {friend !== undefined && (
            <div class={styles.dare}>
              {best.score > friend
                ? t('You beat your friend’s {friend, number}!', { friend })
                : t('Your friend won {friend, plural, one {# cell} other {# cells}}. Can you beat that?', {
                    friend,
                  })}
              {best.tries > 0 && <Button onClick={() => setWatching('friend')}>{t('Watch it')}</Button>}
            </div>
          )}
        </>
      }
      saved={best.attempt}
      onChange={(attempt) => changeResult(date, () => ({ attempt }))}
      onResult={(...result) => noteResult(date, ...result)}
      prize={(medal) => medal > 0 && <Medal medal={medal} />}
      after={() => ({
        note: best.tries > 1 && (
          <p>
            {t('Your best is {score, number}, after {tries, plural, one {# try} other {# tries}}.', {
              score: best.score,
              tries: best.tries,
            })}
          </p>
        ),
        onward: <ShareButton daily={daily} />,
      })}
    />
  );
}

export function DailyPage() {
  useTitle(t('Daily forest'));
  // The date is kept, so that midnight does not take a forest from under someone who is playing it.
  const [today] = useState(localDate);
  const [fragment, setFragment] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = () => setFragment(location.hash.slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const link = useMemo(() => (fragment ? readDare(fragment) : undefined), [fragment]);
  if (link && !link.ok) return <BadLink why={link.error} />;
  const date = link?.value.date ?? today;
  // A friend further east may be a day ahead.
  if (date > daysAfter(today, 1)) return <BadLink why="early" />;
  return (
    <WithDaily key={date} date={date}>
      {(daily) => <DailyForest daily={daily} dare={link?.value.attempt} />}
    </WithDaily>
  );
}
