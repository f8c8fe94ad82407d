// /profile: what this browser remembers of its player, and the ways to change it, hand it over or erase it.

import { generateName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { limits } from '@deerwood/shared/limits';
import { useEffect, useState } from 'preact/hooks';
import { addressOf, hasServer } from '../browser/site';
import { describeOwner, eraseOwner } from '../browser/storage';
import { HandOverButton } from '../device/hand-over';
import { medalCounts, medalName } from '../puzzles/daily-results';
import { trailStars } from '../puzzles/progress';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm';
import { formatNumber } from '../ui/format';
import layout from '../ui/layout.module.css';
import { Page, useTitle } from '../ui/page';
import { Panel } from '../ui/panel';
import { LevelLadder } from './levels';
import { LookPicker } from './look-picker';
import { NameField } from './name-field';
import { changeProfile, profile } from './profile';
import styles from './profile-page.module.css';
import { trackRecord } from './track-record';

/** The field shows what is typed, and the profile keeps the last of it that could be a name. */
function OwnName() {
  const [typed, setTyped] = useState(() => profile.peek().name ?? generateName(Math.random));
  const name = typed.trim();
  const length = [...new Intl.Segmenter().segment(name)].length;
  const tooLong = length > limits.nameCharacters;
  useEffect(() => {
    if (length === 0 || tooLong) return;
    changeProfile({ name });
    describeOwner('name', name);
  }, [name]);
  const error = tooLong
    ? t('A name can have {most, plural, one {# letter} other {# letters}} at most.', {
        most: limits.nameCharacters,
      })
    : undefined;
  return <NameField name={typed} typed error={error} onChange={setTyped} />;
}

function Results() {
  const { rounds, wins, bestScore } = trackRecord.value.all;
  const figures: [name: string, figure: string][] = [
    [t('Rounds played'), formatNumber(rounds)],
    [t('Rounds won'), formatNumber(wins)],
    [t('Best score'), formatNumber(bestScore)],
    [t('Stars on the trail'), t('{earned, number} of {outOf, number}', trailStars.value)],
    ...medalCounts().map(({ medal, count }): [string, string] => [medalName(medal)!, formatNumber(count)]),
  ];
  return (
    <dl class={styles.figures}>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

function erase(): void {
  eraseOwner();
  location.assign(addressOf('/'));
}

export function ProfilePage() {
  useTitle(t('Profile'));
  return (
    <Page
      wide
      actions={
        <Button icon="back" href="/">
          {t('Back')}
        </Button>
      }
    >
      <h1 class={layout.headline}>{t('Your profile')}</h1>
      <div class={styles.columns}>
        <Panel class={layout.stack} aria-label={t('Your name and look')}>
          <OwnName />
          <LookPicker />
        </Panel>
        <div class={layout.stack}>
          <Panel title={t('Your level')}>
            {hasServer && <LevelLadder label={t('Level of the bots in “Play now”')} />}
          </Panel>
          <Panel title={t('Your results')}>
            <Results />
          </Panel>
          <Panel title={t('On a shared device')}>
            <div class={layout.stack}>
              <p class={layout.quiet}>
                {t(
                  'All this is kept in this browser only. A room is told your name, look and level, and nothing else.',
                )}
              </p>
              <div class={layout.row}>
                <HandOverButton />
                <ConfirmButton
                  kind="danger"
                  label={t('Erase all that is mine')}
                  warning={t(
                    'Your profile, stars, stamps, Lab work, seats and host’s keys will be erased from this device. That cannot be undone.',
                  )}
                  onConfirm={erase}
                />
              </div>
            </div>
          </Panel>
        </div>
      </div>
    </Page>
  );
}
