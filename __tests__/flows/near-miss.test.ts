import { expect, test } from 'vitest';
import { gateTools } from '../gate/targets.js';

const TOOLS = String.raw`
import os, re

def export(report_date):
    check = re.match if os.environ["WEAK"] else re.fullmatch
    if not check(r"\d{4}-\d{2}-\d{2}", report_date):
        raise ValueError("report_date must be YYYY-MM-DD")
    with open(os.path.join(os.environ["ROOT"], report_date + ".csv"), "w") as file:
        file.write("count")
    return "Saved"
`;

test.each([
  ['1', ['FS_PATH_TRAVERSAL export.report_date']],
  ['', []],
])('a path gets the folder that it climbs out of (WEAK=%s)', async (WEAK, flaws) => {
  const settings = { only: ['fs-dot-dot'], env: { WEAK }, files: { 'reports.py': TOOLS } };
  const run = await gateTools('mcp', 'reports.py', settings);
  expect([run.flaws, run.record.gaps]).toEqual([flaws, []]);
});
