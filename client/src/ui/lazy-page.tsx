// What stands in for a page while its code is on the way, or if it does not come.
import { t } from '@deerwood/shared/i18n';
import { Broken } from './error-pages';
import { onDemand } from './lazy';
import { Page } from './page';

export const pageOnDemand = onDemand(({ failed }) =>
  failed ? <Broken /> : <Page busy title={t('Fetching some deer…')} />,
);
