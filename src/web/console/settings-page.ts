import { type Shown, show } from '../route.js';
import type { Page } from '../views/render.js';

const TABS = {
  organisation: ['Organisation', '/settings'],
  tiers: ['Tiers and reminders', '/settings/tiers'],
  reports: ['Reports', '/settings/reports'],
  tokens: ['API tokens', '/settings/tokens'],
} as const;

/** A page under one of the settings' tabs. Its template begins with {{> console/settings-header}}. */
export function showSettings(tab: keyof typeof TABS, template: Page, view: object): Shown {
  const tabs = Object.entries(TABS).map(([key, [label, href]]) => ({ label, href, isCurrent: key === tab }));
  return show(template, `Settings: ${TABS[tab][0]}`, { ...view, tabs });
}
