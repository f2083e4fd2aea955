import { i18n } from '@lingui/core';
import type { LayerStack } from '../../platform/input/LayerStack';
import { t } from '../../sim/text';
import { byId } from '../page/dom';
import type { Language } from '../page/languages';
import { PageDialog } from '../page/PageDialog';

/** Each in its own words, so that a player can find theirs from any other. */
const NAMES: Record<Language, string> = {
  en: 'English',
  es: 'Español',
  'pt-BR': 'Português (Brasil)',
  fr: 'Français',
  de: 'Deutsch',
  ru: 'Русский',
  ja: '日本語',
  'zh-Hans': '简体中文',
};

let dialog: PageDialog | undefined;

/** `choose` is given undefined for the browser's own language. */
export function openLanguages(layers: LayerStack, choose: (language: Language | undefined) => void): void {
  const choices = [
    ...(Object.entries(NAMES) as [Language, string][]),
    [undefined, t('Follow the browser')] as const,
  ];
  const buttons = choices.map(([language, name]) =>
    Object.assign(document.createElement('button'), {
      id: `language-${language ?? 'auto'}`,
      lang: language ?? i18n.locale,
      textContent: name,
      className: language === i18n.locale ? 'primary' : '',
      autofocus: language === i18n.locale,
      onclick: () => (dialog?.close(), choose(language)),
    }),
  );
  byId('language-choices').replaceChildren(...buttons);
  (dialog ??= new PageDialog(layers, 'language')).open();
}
