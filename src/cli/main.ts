import { runCommand } from './commands';

runCommand(process.argv.slice(2)).then(
  (exitCode) => (process.exitCode = exitCode),
  (error: unknown) => {
    console.error(`pathguard: ${error instanceof Error ? error.message : String(error)}`);
    process.exitCode = 2;
  },
);
