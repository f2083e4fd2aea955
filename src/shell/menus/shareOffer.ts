import { LONGEST_LINK } from '../../sim/replay/sharing';
import { formatAddress, REPLAY } from '../app/routes';

export interface ShareOffer {
  readonly kind: 'link' | 'code';
  /** Undefined if it is too long to send. */
  readonly text: string | undefined;
  readonly note: string;
  /** How a friend opens it, if following it is not enough. */
  readonly hint: string;
}

const WHERE_TO_PASTE = 'A friend opens their own copy of Pathguard, and pastes it under Replays and backup.';

/** A page that is not on the web has no address worth sending, and its path may hold the player's name. */
export function shareOffer(code: string, pageAddress: string): ShareOffer {
  const { protocol, hostname, origin, pathname } = new URL(pageAddress);
  const kind = /^https?:$/.test(protocol) ? 'link' : 'code';
  const text = kind === 'link' ? origin + pathname + formatAddress({ game: REPLAY, place: code }) : code;
  if (text.length > LONGEST_LINK)
    return {
      kind,
      text: undefined,
      note: `This run is too long for a ${kind}. Save it as a file, and send that.`,
      hint: '',
    };
  const local = kind === 'code' || ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
  return {
    kind,
    text,
    note: `The ${kind} holds the whole run. Nothing is uploaded.`,
    hint: local ? WHERE_TO_PASTE : '',
  };
}
