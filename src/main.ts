import { messages } from '../locales/en/shell.po';
import { LISTINGS } from './games/listings';
import { RELEASED_RESULTS } from './games/releasedResults';
import { watchGamepads } from './platform/input/gamepad';
import { LocalStore } from './platform/storage/LocalStore';
import { parseOptions, type Options } from './shell/app/routes';
import { installConsoleHandle } from './shell/debug/consoleHandle';
import { startLanguage, useLanguage } from './shell/page/language';
import { matchLanguage } from './shell/page/languages';
import { fetchEngineAhead } from './shell/page/loadEngine';
import { cacheForOffline } from './shell/page/offline';
import { Page, showError } from './shell/page/Page';
import { SETTINGS } from './shell/page/settings';

function start(options: Options): Page {
  const page = new Page(
    options,
    LISTINGS,
    RELEASED_RESULTS,
    async (page) => (await import(/* webpackChunkName: "workshop" */ './games/workshop')).workshopOf(page),
    async (page) => (await import(/* webpackChunkName: "metagame" */ './games/metagame')).metagameOf(page),
  );
  if (options.debug) installConsoleHandle(page);
  watchGamepads(page.services.input);
  page.app.router.start();
  // A page that could not open has already said why.
  page
    .drawn()
    .then(fetchEngineAhead)
    .then(cacheForOffline, () => undefined);
  return page;
}

// The page's own script has already shown the failure section if the browser is too old.
if (document.body.dataset.section !== 'failure') {
  const options = parseOptions(location.search);
  const stored = new LocalStore(() => localStorage).peek(SETTINGS.key) as
    { language?: unknown } | null | undefined;
  const language = matchLanguage(options.language, stored?.language, ...navigator.languages) ?? 'en';
  startLanguage(messages, options.pseudoLocale);
  if (language === 'en' && !options.pseudoLocale) start(options);
  else {
    // If the language cannot be downloaded, the games start in English.
    const started = useLanguage(language)
      .catch(showError)
      .then(() => start(options));
    if (options.debug) Object.assign(window, { pathguard: { ready: async () => (await started).drawn() } });
  }
}
