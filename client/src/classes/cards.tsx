// Students' cards, ready to print and cut out.
import { formatSecret } from '@deerwood/shared/classes/codes';
import type { Gradebook } from '@deerwood/shared/classes/views';
import { t } from '@deerwood/shared/i18n';
import { QrCode, useAddresses } from '../joining/invitation';
import { Button } from '../ui/button';
import layout from '../ui/layout.module.css';
import styles from './cards.module.css';
import { detailOf, nameOfClass, nameOfStudent } from './words';

/** By student. */
export type Cards = Record<string, string>;

export function CardSheet({ book, cards, onDone }: { book: Gradebook; cards: Cards; onDone: () => void }) {
  const { chosen: address } = useAddresses();
  return (
    <section data-prints-alone aria-label={t('Cards')}>
      <div class={styles.printBar} data-screen-only>
        <p>
          {t(
            'Print these now, or save them as a PDF. They cannot be shown again, but you can always make a new one.',
          )}
        </p>
        <div class={layout.row}>
          <Button kind="primary" disabled={!address} onClick={() => print()}>
            {t('Print')}
          </Button>
          <Button onClick={onDone}>{t('Done')}</Button>
        </div>
      </div>
      <ul class={styles.cutOuts}>
        {book.students
          .filter(({ id }) => cards[id])
          .map((student) => (
            <li key={student.id}>
              {/* The card is in the fragment, which no server or proxy writes to a log. */}
              <QrCode link={address && `${address}/work#card=${cards[student.id]}`} />
              <div>
                <b dir="auto" translate={false}>
                  {nameOfStudent(student)}
                </b>
                <small dir="auto">
                  {nameOfClass(book)}{' '}
                  {book.students.some((other) => other !== student && other.realName === student.realName) &&
                    `· ${detailOf(student)}`}
                </small>
                <span class={styles.code} translate={false}>
                  {formatSecret(cards[student.id]!)}
                </span>
                <small>
                  {t('Scan it, or type the code at {address}. Keep it to yourself.', {
                    address: address?.replace(/^https:\/\//, '') ?? '',
                  })}
                </small>
              </div>
            </li>
          ))}
      </ul>
    </section>
  );
}
