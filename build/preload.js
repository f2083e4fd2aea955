const HtmlPlugin = require('html-webpack-plugin');

/** An address that needs no engine: the launcher, and the pages beside it. */
const WITHOUT_ENGINE = /^#?\/?(daily|achievements|workshop)?\/?$/i;

/**
 * Has the page ask for the chunks that its address needs, without waiting a round trip for the first script to do so.
 * `forGames` and `forLauncher` are names of chunks, with the most urgent first.
 */
class PreloadPlugin {
  constructor({ forGames, forLauncher }) {
    this.chunks = [forLauncher, forGames];
  }

  apply(compiler) {
    compiler.hooks.thisCompilation.tap('PreloadPlugin', (compilation) => {
      HtmlPlugin.getCompilationHooks(compilation).afterTemplateExecution.tap('PreloadPlugin', (page) => {
        const filesOf = (names) => names.flatMap((name) => compilation.namedChunkGroups.get(name).getFiles());
        const [launcher, games] = this.chunks.map((names) => JSON.stringify([...new Set(filesOf(names))]));
        const script = `<script>
          (${WITHOUT_ENGINE}.test(location.hash) ? ${launcher} : ${games}).forEach(function (file) {
            var link = document.createElement('link');
            link.rel = 'preload';
            link.as = 'script';
            link.href = file;
            document.head.appendChild(link);
          });
        </script>`;
        // A script that stands after a stylesheet waits for it.
        return { ...page, html: page.html.replace('<link rel="stylesheet"', (link) => script + link) };
      });
    });
  }
}

module.exports = { PreloadPlugin };
