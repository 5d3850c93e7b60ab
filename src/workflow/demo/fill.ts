import { daysAfter } from '../../base/dates.js';
import { after, MINUTE } from '../../store/values.js';
import { publishShippedBanks } from '../banks/publish-shipped.js';
import { publishShippedAdvisories } from '../incidents/save-advisory.js';
import { saveCase } from '../incidents/save-case.js';
import { SYSTEM } from '../kernel/actor.js';
import type { Workspace } from '../kernel/workspace.js';
import { addService } from '../vendors/services.js';
import { addVendor } from '../vendors/vendors.js';
import { exampleFor } from './example.js';
import { type DemoPurchase, PURCHASES } from './purchases.js';
import { addDemoStaff, type Team } from './staff.js';
import { STEPS, type Story } from './story.js';

const FOUNDED_DAYS_AGO = 90;
const DAYS_BETWEEN_STEPS = 2;

/** Returns the service's id. */
async function register(workspace: Workspace, { procurement }: Team, { vendor, contact, service }: DemoPurchase) {
  const domain = `${vendor.split(' ')[1]}.example`.toLowerCase();
  const reach = contact && { website: `https://${domain}`, contact_name: contact, contact_email: `security@${domain}` };
  const { id: vendor_id } = await addVendor.perform(workspace, procurement, { name: vendor, ...reach });
  return (await addService.perform(workspace, procurement, { vendor_id, ...service })).id;
}

/** The follow-up is left for the visitor to send. */
async function openCase(workspace: Workspace, { compliance }: Team): Promise<void> {
  const advisory_id = 'cloudflare-glm-5-3';
  const now = workspace.now();
  await saveCase.perform(workspace, compliance, {
    advisory_id,
    owner_id: compliance.personId,
    learned_at: now.slice(0, 16).replace('T', ' '),
    learned_how: "An engineer read the provider's postmortem.",
  });
}

/** Plays the last three months of a fictional buyer into an empty workspace, through the actions that people use. */
export async function fillDemo(empty: Workspace): Promise<void> {
  const today = empty.now().slice(0, 10);
  const morningOf = (daysAgo: number) => `${daysAfter(today, -daysAgo)}T08:30:00.000Z`;
  let clock = morningOf(FOUNDED_DAYS_AGO);
  const workspace = { ...empty, now: () => clock };
  await publishShippedBanks.perform(workspace, SYSTEM, {});
  const team = await addDemoStaff.perform(workspace, SYSTEM, {});

  const diary: { daysAgo: number; happen(): Promise<unknown> }[] = [
    { daysAgo: 1, happen: () => publishShippedAdvisories.perform(workspace, SYSTEM, {}) },
    { daysAgo: 1, happen: () => openCase(workspace, team) },
  ];
  for (const purchase of PURCHASES) {
    const serviceId = await register(workspace, team, purchase);
    for (const plan of purchase.assessments) {
      const example = await exampleFor(plan, daysAfter(today, -plan.daysAgo));
      const story: Story = {
        workspace,
        team,
        plan,
        example,
        serviceId,
        assessment_id: '',
        respondent: team.procurement,
      };
      for (const [index, step] of STEPS[plan.status].entries()) {
        diary.push({ daysAgo: Math.max(1, plan.daysAgo - index * DAYS_BETWEEN_STEPS), happen: () => step(story) });
      }
    }
  }
  for (const { daysAgo, happen } of diary.sort((one, other) => other.daysAgo - one.daysAgo)) {
    if (clock < morningOf(daysAgo)) clock = morningOf(daysAgo);
    clock = after(clock, 37 * MINUTE);
    await happen();
  }
}
