const HtmlPlugin = require('html-webpack-plugin');
const { BannerPlugin, Compilation } = require('webpack');

/** An address that needs no engine: the launcher, and the pages beside it. */
const WITHOUT_ENGINE = /^#?\/?(daily|achievements|workshop)?\/?$/i;

/** Either of these inside a script would end it, or start a comment, for the HTML parser. */
const inlineScript = (code) => `<script>${code.replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`;

function preloadScript(forLauncher, forGames) {
  return inlineScript(`
    (${WITHOUT_ENGINE}.test(location.hash) ? ${JSON.stringify(forLauncher)} : ${JSON.stringify(forGames)}).forEach(function (file) {
      var link = document.createElement('link');
      link.rel = 'preload';
      link.as = 'script';
      link.href = file;
      document.head.appendChild(link);
    });`);
}

/**
 * Keeps a slow link busy from the page's first byte. The page holds the entry script, and its first lines ask for the chunks
 * that its address needs. `forGames` and `forLauncher` are names of chunks, with the most urgent first.
 */
class QuickStartPlugin {
  constructor({ forGames, forLauncher }) {
    this.chunks = [forLauncher, forGames];
  }

  apply(compiler) {
    // V8 then compiles a chunk's functions on another thread as it downloads, and not on the page's as each is first called.
    new BannerPlugin({
      banner: '//# allFunctionsCalledOnLoad',
      raw: true,
      test: /\.js$/,
      exclude: /^main\.|worker/,
      stage: Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
    }).apply(compiler);

    compiler.hooks.thisCompilation.tap('QuickStartPlugin', (compilation) => {
      const filesOf = (names) => [
        ...new Set(names.flatMap((name) => compilation.namedChunkGroups.get(name).getFiles())),
      ];
      HtmlPlugin.getCompilationHooks(compilation).afterTemplateExecution.tap('QuickStartPlugin', (page) => {
        const [entry] = filesOf(['main']);
        const code = String(compilation.getAsset(entry).source.source());
        compilation.deleteAsset(entry);
        const html = page.html
          // A script that stands after a stylesheet waits for it.
          .replace('<link rel="stylesheet"', (link) => preloadScript(...this.chunks.map(filesOf)) + link)
          .replace('</body>', (end) => inlineScript(code) + end);
        return { ...page, html };
      });
    });
  }
}

module.exports = { inlineScript, QuickStartPlugin };
