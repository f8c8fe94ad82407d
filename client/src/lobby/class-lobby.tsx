import { teamName } from '@deerwood/shared/game/names';
import { RulesButton } from '../play/rules-button';
import { text as playText } from '../play/text';
import { RuleCards } from '../rules/rule-cards';
import type { Link } from '../sync/link';
import { TutorialButton } from '../tutorial/tutorial-button';
import { classes } from '../ui/classes';
import layout from '../ui/layout.module.css';
import { Page } from '../ui/page';
import { colonyColour } from '../ui/theme';
import styles from './lobby.module.css';

const text = playText.lobby;

export function ClassLobby({ link }: { link: Link }) {
  const { name, team } = link.room.value.seats.find(({ id }) => id === link.you.value.seat) ?? {
    name: '',
    team: null,
  };
  return (
    <Page wide actions={<RulesButton link={link} />}>
      <div class={classes(layout.stack, layout.centred)}>
        <h1>{text.youAreIn}</h1>
        <p class={styles.yourName}>
          <bdi>{name}</bdi>
        </p>
        {team !== null && <h2 style={{ color: colonyColour(team) }}>{text.team(teamName(team))}</h2>}
        <p>{text.lookUp}</p>
        <div>
          <TutorialButton kind="primary" />
        </div>
        <RuleCards />
      </div>
    </Page>
  );
}
