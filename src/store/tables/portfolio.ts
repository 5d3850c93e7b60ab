export type PortfolioTables = Record<never, never>;
