import type { Command } from 'commander';

type Cell = string | number | boolean | null;
export type Row = Record<string, Cell>;

export function wantsJson(command: Command): boolean {
  return command.optsWithGlobals().json === true;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Each row's first field takes the place of the index that `console.table` would count from 0. */
function drawRows(rows: readonly Row[]): void {
  const labelled = rows.map((row) => {
    const [[, label], ...rest] = Object.entries(row);
    return [label, Object.fromEntries(rest)];
  });
  if (rows.length > 0) console.table(Object.fromEntries(labelled));
}

export function printRows(command: Command, rows: readonly Row[]): void {
  if (wantsJson(command)) printJson(rows);
  else drawRows(rows);
}

/** Without `--json`, a list in the report is drawn as a table of its own. */
export function printReport(command: Command, report: Record<string, Cell | Row[]>): void {
  if (wantsJson(command)) return printJson(report);
  console.table(Object.fromEntries(Object.entries(report).filter(([, value]) => !Array.isArray(value))));
  Object.values(report).filter(Array.isArray).forEach(drawRows);
}
