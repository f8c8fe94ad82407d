// The people to whom a shared device can be handed.
import { shownName } from '@deerwood/shared/game/names';
import { locale, t } from '@deerwood/shared/i18n';
import { handOver, type Owner, ownerId, owners } from '../browser/storage';
import { dropCard } from '../sync/room-keys';
import { Button } from '../ui/button';
import { rich } from '../ui/rich';

const mostOffered = 6;

/** The page is loaded afresh, so that nothing of the last owner stays in memory. */
function passTo(id?: string): void {
  dropCard();
  handOver(id);
  location.reload();
}

function labelOf({ name, leftAtMs }: Owner) {
  if (name) return rich('I am {name}', { name: <bdi translate={false}>{shownName(name)}</bdi> });
  const time = new Date(leftAtMs ?? 0).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  return t('I was here until {time}', { time });
}

export function OwnerList() {
  const earlier = owners.value.filter(({ id }) => id !== ownerId).slice(0, mostOffered);
  return (
    <>
      <p>{t('Everyone has their own seat, stamps and answers here. Nobody’s work is erased.')}</p>
      <Button kind="primary" onClick={() => passTo()}>
        {t('I am new on this device')}
      </Button>
      {earlier.map((owner) => (
        <Button key={owner.id} onClick={() => passTo(owner.id)}>
          <span>{labelOf(owner)}</span>
        </Button>
      ))}
    </>
  );
}
