import { streamChecks } from '../../engine/checks/checks.ts';
import type { CheckResult } from '../../model/checks/check.ts';
import { formatReading } from '../../model/checks/reading.ts';
import { element, table } from '../../views/dom.ts';
import { ownMeshLoaded } from '../mesh/files.ts';
import { ownMesh } from '../mesh/state.ts';
import { openDialog } from './dialog.ts';

/** Runs the model checks in a worker, and shows each as it comes. Closing the dialog drops the rest. */
export async function openChecks(): Promise<void> {
  const summary = element('p', { role: 'status', class: 'summary' }, 'Running the checks…');
  const list = element('div');
  const dialog = openDialog('Model checks', 'checks', summary, list);
  await ownMeshLoaded();
  const results: CheckResult[] = [];
  for await (const [result, count] of streamChecks(ownMesh.peek()?.report ?? null)) {
    if (!dialog.open) return;
    results.push(result);
    list.replaceChildren(table(['Check', 'Measured', 'Expected', 'Tolerance', 'Result'], results.map(rowOf)));
    summary.textContent = `Running the checks… ${results.length} of ${count}`;
  }
  const failed = results.filter(({ passed }) => !passed).length;
  summary.textContent =
    failed === 0
      ? `All ${results.length} checks pass. They have just been run on this device.`
      : `${failed} of ${results.length} checks fail.`;
}

function rowOf(result: CheckResult): (Node | string)[] {
  const name = element('div', {}, result.name, element('small', {}, result.method));
  return [
    name,
    ...formatReading(result),
    element('span', { class: result.passed ? 'passed' : 'failed' }, result.passed ? '✓ pass' : '✗ fail'),
  ];
}
