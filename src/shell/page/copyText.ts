import { t } from '../../sim/text';

/** Returns what to tell the player. A page that is not secure has no clipboard, and a frame may be denied it. */
export async function copyText(text: string): Promise<{ isCopied: boolean; note: string }> {
  try {
    await navigator.clipboard.writeText(text);
    return { isCopied: true, note: t('Copied.') };
  } catch {
    return { isCopied: false, note: t('The browser would not copy it. It is selected, so copy it by hand.') };
  }
}
