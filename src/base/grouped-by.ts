/** Gives the rows that have a key, in their order, without going through all rows for each key. */
export function groupedBy<Row>(rows: Iterable<Row>, keyOf: (row: Row) => string): (key: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) if (!groups.get(keyOf(row))?.push(row)) groups.set(keyOf(row), [row]);
  return (key) => groups.get(key) ?? [];
}
