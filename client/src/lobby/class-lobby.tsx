// What a student sees until the first round starts.

import { lookWorn } from '@deerwood/shared/game/looks';
import { teamName } from '@deerwood/shared/game/names';
import { t } from '@deerwood/shared/i18n';
import { yourSeat } from '../joining/is-this-you';
import styles from '../joining/names.module.css';
import { SeatButton } from '../joining/seat-dialogs';
import { LookSwatch } from '../profile/look-swatch';
import { RuleCards } from '../rules/rule-cards';
import { RulesButton } from '../rules/rules-button';
import type { Link } from '../sync/link';
import { TutorialButton } from '../tutorial/tutorial-button';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';
import { Page } from '../ui/page';
import { colonyColour } from '../ui/theme';

export function ClassLobby({ link }: { link: Link }) {
  const seat = yourSeat(link);
  const { name = '', team = null } = seat ?? {};
  return (
    <Page
      wide
      actions={
        <>
          <RulesButton link={link} />
          <SeatButton link={link} />
        </>
      }
    >
      <div class={classes(layout.stack, layout.centred)}>
        <h1>{t('You are in!')}</h1>
        {seat && <LookSwatch look={lookWorn(seat)} />}
        <p class={styles.yourName}>
          <bdi translate={false}>{name}</bdi>
        </p>
        {team !== null && (
          <h2 style={{ color: colonyColour(team) }}>
            {t('You are one of the {name}.', { name: teamName(team) })}
          </h2>
        )}
        <p>
          {t('This is how your land will look, in every round. The first starts when your teacher is ready.')}
        </p>
        <div>
          <TutorialButton kind="primary" />
        </div>
        <RuleCards />
      </div>
    </Page>
  );
}
