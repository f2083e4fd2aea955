import { runCommand } from './commands';
import './messages';

runCommand(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: unknown) => {
    const message = error instanceof Error ? error.message : String(error);
    // Exit outright, since a server that could not print its address is still listening.
    process.stderr.write(`pathguard: ${message}\n`, () => process.exit(2));
  },
);
