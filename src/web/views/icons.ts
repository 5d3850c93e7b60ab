const ring = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const SHEET = 'M5 2.5h6.5l4 4v11H5zM11.5 2.5v4h4';

/** Outlines on a grid of 20 by 20. */
export const ICONS: Readonly<Record<string, string>> = {
  board: 'M3 3.5h3.5v13H3zM8.3 3.5h3.5v8H8.3zM13.6 3.5H17v10.5h-3.4z',
  vendors: 'M2.5 17h15M4 17V3h8v14M12 8h4v9M7 6.5h2M7 9.5h2M7 12.5h2',
  queue: 'M3 11l2-7h10l2 7v5H3zM3 11h4l1 2h4l1-2h4',
  approvals: `${ring(10, 10, 7.5)}M6.8 10.2l2.2 2.3 4.2-4.7`,
  expiring: `${ring(10, 10, 7.5)}M10 5.8V10l2.8 1.8`,
  portfolio: 'M3 3v14h14M7 13.5V10M11 13.5V5.5M15 13.5V8',
  clauses: `${SHEET}M8 10.5h4.5M8 13.5h4.5`,
  findings: 'M4.5 17.5v-14h11l-2.5 4 2.5 4h-11',
  incidents: 'M10 3l7.8 13.5H2.2zM10 8.2v3.5M10 14.1v.1',
  verify: 'M10 2.5l6.5 2.2V10c0 3.5-2.6 6.2-6.5 7.5C6.1 16.2 3.5 13.5 3.5 10V4.7zM7.3 9.9l2 2 3.5-3.9',
  audit: 'M7.5 5H17M7.5 10H17M7.5 15H17M3 5h1M3 10h1M3 15h1',
  banks: 'M10 2.8L17.5 6.5 10 10.2 2.5 6.5zM2.5 10.2L10 14l7.5-3.8M2.5 13.7L10 17.5l7.5-3.8',
  users: `${ring(7.5, 6.5, 3)}M2 17c0-6.5 11-6.5 11 0M13 3.7a3 3 0 0 1 0 5.6M15 12.4c1.9.7 3 2.3 3 4.6`,
  settings: `M3 6h2.5M10 6h7M3 14h7M14.5 14H17${ring(7.75, 6, 2.25)}${ring(12.25, 14, 2.25)}`,
  people: `${ring(10, 6.5, 3.25)}M3.8 17.2c0-6.5 12.4-6.5 12.4 0`,
  mail: 'M2.5 4.5h15v11h-15zM2.5 5.5L10 11l7.5-5.5',
  tokens: `${ring(6.5, 13.5, 3.5)}M9 11l7.5-7.5M14 6l2.5 2.5M11.7 8.3l1.6 1.6`,
  search: `${ring(8.75, 8.75, 5.5)}M13 13l4.2 4.2`,
  download: 'M10 3v10M6 9.2l4 4 4-4M3.5 16.8h13',
  plus: 'M10 4v12M4 10h12',
  up: 'M10 16V4M5 9l5-5 5 5',
  down: 'M10 4v12M5 11l5 5 5-5',
  remove: 'M5 5l10 10M15 5L5 15',
  menu: 'M3 5h14M3 10h14M3 15h14',
};
