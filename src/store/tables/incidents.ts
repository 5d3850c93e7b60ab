export type IncidentTables = Record<never, never>;
