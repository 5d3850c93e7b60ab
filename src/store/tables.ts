import type { ApprovalTables } from './tables/approval.js';
import type { AssessmentTables } from './tables/assessments.js';
import type { BankDraftTables } from './tables/bank-drafts.js';
import type { DerivedTables } from './tables/derived.js';
import type { FileTables } from './tables/files.js';
import type { IncidentTables } from './tables/incidents.js';
import type { MappingTables } from './tables/mapping.js';
import type { OutboxTables } from './tables/outbox.js';
import type { PeopleTables } from './tables/people.js';
import type { PortfolioTables } from './tables/portfolio.js';
import type { ReviewTables } from './tables/review.js';
import type { ScoringTables } from './tables/scoring.js';
import type { SecretTables } from './tables/secrets.js';
import type { UploadTables } from './tables/uploads.js';
import type { VendorTables } from './tables/vendors.js';

/** Every table, as the migrations leave it. */
export interface Tables
  extends PeopleTables,
    VendorTables,
    AssessmentTables,
    BankDraftTables,
    UploadTables,
    ScoringTables,
    FileTables,
    MappingTables,
    OutboxTables,
    ReviewTables,
    ApprovalTables,
    PortfolioTables,
    SecretTables,
    DerivedTables,
    IncidentTables {
  migrations: { number: number };
}
