import { html, type TemplateResult } from 'lit-html';
import { t } from '../../sim/text';
import { icon } from '../../ui/html/controls';
import { ICONS } from '../../ui/widgets/icons';
import { MEDAL_NAMES, type Medal } from './medals';

/** Gold has a star and silver a ring, so that they differ by more than colour. */
export function medalSign(medal: Medal | undefined): TemplateResult {
  const name = medal ? t(MEDAL_NAMES[medal]) : t('No medal');
  return html`<i class="medal ${medal ?? 'none'}" role="img" aria-label=${name} title=${name}
    >${medal === 'gold' ? icon(ICONS.star) : ''}</i
  >`;
}
