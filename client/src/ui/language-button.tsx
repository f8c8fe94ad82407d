// Opens the menu of languages.
import { t } from '@deerwood/shared/i18n';
import { useState } from 'preact/hooks';
import { IconButton } from './button';
import { Dialog } from './dialog';
import { contentOnDemand, prefetched } from './lazy';

const LanguageMenu = contentOnDemand(
  prefetched(() => import('./language-menu').then((code) => code.LanguageMenu)),
);

const globe = 'M12 2.5a9.5 9.5 0 1 0 .01 0M2.5 12h19M12 2.5c-6 5-6 14 0 19 6-5 6-14 0-19';

export function LanguageButton() {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon={{ path: globe }} label={t('Language')} onClick={() => setOpen(true)} />
      <Dialog open={open} title={t('Language')} onClose={close}>
        <LanguageMenu onClose={close} />
      </Dialog>
    </>
  );
}
