import { html, type TemplateResult } from 'lit-html';
import type { Problem } from '../../sim/levels/Problem';
import { t } from '../../sim/text';
import type { Editing } from '../model/Editing';

/** One that has no place on the board says where it can be mended. */
function describe([first, ...more]: readonly Problem[]): string {
  if (!first) return '';
  const { message, place, path } = first;
  const where =
    place || /^(ground|track|rails|pieces|town)/.test(path)
      ? 'board'
      : /^(waves|arrivals)/.test(path)
        ? 'waves'
        : 'rules';
  return t(
    '{message}.{where, select, waves { See the Waves tab.} rules { See the Rules tab.} other {}}{more, plural, =0 {} other { (# more)}}',
    {
      message,
      where,
      more: more.length,
    },
  );
}

function hintFor({ placing, stroke, isBoxing, tool, draft }: Editing, isBuilding: boolean): string {
  if (placing)
    return placing === 'copy' ? t('Press where the copy should go.') : t('Press where it should go.');
  if (stroke?.length === 1 && !isBoxing) return t('Draw with the arrows, and press Enter to finish.');
  return isBuilding && (tool.id !== 'select' || draft.problems.length === 0) ? tool.hint : '';
}

/** Under the board: the level's first problem, and why something was refused or else how to use the tool. */
export function statusLine(editing: Editing, isBuilding: boolean): TemplateResult {
  const { refusal, draft } = editing;
  const line = (kind: string, text: string): TemplateResult =>
    html`<p class=${kind} ?hidden=${!text}>${text}</p>`;
  return html`<div id="editor-status" role="status">
    ${line('problem', describe(draft.problems))}
    ${line(refusal ? 'refused' : '', refusal ?? hintFor(editing, isBuilding))}
  </div>`;
}
