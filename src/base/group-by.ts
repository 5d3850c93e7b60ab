/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Row>(rows: Iterable<Row>, keyOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups;
}

/** Gives the rows that have a key, in their order, and none for an unknown key. */
export function groupedBy<Row>(rows: Iterable<Row>, keyOf: (row: Row) => string): (key: string) => Row[] {
  const groups = groupBy(rows, keyOf);
  return (key) => groups.get(key) ?? [];
}
