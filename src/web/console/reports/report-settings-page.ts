import { LIMITS } from '../../../base/limits.js';
import { getReportSettings, saveReportTheme } from '../../../workflow/reports/report-settings.js';
import { removeSigningKey, setSigningKey } from '../../../workflow/reports/signing-key.js';
import type { Route } from '../../route.js';
import { form, page, redirect } from '../../route.js';
import { showSettings } from '../settings-page.js';

const PATH = '/settings/reports';

const again = page(PATH, getReportSettings, (settings, { workspace }) =>
  showSettings('reports', 'console/reports/settings', {
    ...settings,
    hasExpired: settings.key !== null && settings.key.expires < workspace.now(),
  }),
);
const back = (notice: string) => () => redirect(PATH, notice);

export const REPORT_SETTINGS_ROUTES: readonly Route[] = [
  again,
  form(PATH, saveReportTheme, back('Saved. Reports that are sealed already stay as they are.'), {
    again,
    uploadBytes: LIMITS.logoBytes,
  }),
  form(`${PATH}/key`, setSigningKey, back('New reports will be signed with this key.'), {
    again,
    uploadBytes: LIMITS.keyBytes,
  }),
  form(`${PATH}/key/remove`, removeSigningKey, back('The key is removed. New reports will be unsigned.'), { again }),
];
