// The opening screen.
import { t } from '@deerwood/shared/i18n';
import { formatCode } from '@deerwood/shared/protocol/room-code';
import { CodeForm } from '../joining/code-form';
import { useRoomOpener } from '../joining/room-opener';
import { RuleCards } from '../rules/rule-cards';
import { recentRoom } from '../sync/visits';
import { Button } from '../ui/button';
import { Deer } from '../ui/logo';
import { Page, useTitle } from '../ui/page';
import styles from './home.module.css';

export function HomePage() {
  useTitle();
  const recent = recentRoom();
  const { open, busy, dialog } = useRoomOpener();
  return (
    <Page wide>
      <div class={styles.hero}>
        <div class={styles.name}>
          <Deer size="1.5em" />
          <h1>{t('Deerwood')}</h1>
          <p>{t('Place your deer. Let Life do the rest. Take the forest.')}</p>
        </div>
        <div class={styles.ways} aria-busy={busy}>
          <Button
            kind="primary"
            size="large"
            icon="play"
            class={styles.whole}
            onClick={() => open({ mode: 'now' })}
          >
            {t('Play now')}
          </Button>
          {recent && (
            <Button class={styles.whole} icon="back" href={recent.path}>
              {t('Back to {code}', { code: formatCode(recent.code) })}
            </Button>
          )}
          <Button class={styles.whole} icon="help" href="/learn">
            {t('Learn in a minute')}
          </Button>
          <Button class={styles.whole} icon="people" onClick={() => open({ mode: 'friends' })}>
            {t('Play with friends')}
          </Button>
          <Button onClick={() => open({ mode: 'class' })}>{t('Host a class')}</Button>
          <Button href="/lab">{t('Lab')}</Button>
          <CodeForm />
        </div>
      </div>
      <section class={styles.rules}>
        <h2>{t('Four rules, and nothing else')}</h2>
        <p>
          {t(
            'Each cell has eight neighbours. In every generation, all the cells follow these rules at once.',
          )}
        </p>
        <RuleCards />
      </section>
      <p class={styles.aside}>
        <Button kind="bare" href="/replay">
          {t('Open a saved replay')}
        </Button>
        <Button kind="bare" href="/licences.txt" target="_blank">
          {t('Licences')}
        </Button>
      </p>
      {dialog}
    </Page>
  );
}
