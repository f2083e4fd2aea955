import { CHAT_LINK_LENGTH, LONGEST_LINK } from '../../sim/replay/sharing';
import { t } from '../../sim/text';
import { formatAddress, REPLAY } from '../app/routes';

export interface ShareOffer {
  readonly kind: 'link' | 'code';
  /** Undefined if it is too long to send. */
  readonly text: string | undefined;
  readonly note: string;
  /** How a friend opens it, if following it is not enough. */
  readonly hint: string;
}

function noteOn(kind: ShareOffer['kind'], length: number, route: string): string {
  if (length > LONGEST_LINK)
    return t(
      'This {route, select, level {level} other {run}} is too long for a {kind, select, link {link} other {code}}. Save it as a file, and send that.',
      { kind, route },
    );
  if (length > CHAT_LINK_LENGTH)
    return t(
      'At {length, number} characters, this is more than some chat apps take. Mail it, or send it as a file.',
      { length },
    );
  return t(
    'The {kind, select, link {link} other {code}} holds the whole {route, select, level {level} other {run}}. Nothing is uploaded.',
    {
      kind,
      route,
    },
  );
}

/** A page that is not on the web has no address worth sending, and its path may hold the player's name. */
export function shareOffer(code: string, pageAddress: string, route = REPLAY): ShareOffer {
  const { protocol, hostname, origin, pathname } = new URL(pageAddress);
  const kind = /^https?:$/.test(protocol) ? 'link' : 'code';
  const text = kind === 'link' ? origin + pathname + formatAddress({ game: route, place: code }) : code;
  const note = noteOn(kind, text.length, route);
  if (text.length > LONGEST_LINK) return { kind, text: undefined, note, hint: '' };

  const local = kind === 'code' || ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  const hint = local
    ? t('A friend opens their own copy of Pathguard, and pastes it under Replays and backup.')
    : '';
  return { kind, text, note, hint };
}
