import { fstatSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

// `print` gets each error from its own write. With no listener, the stream would also throw it.
process.stdout.on('error', () => undefined);

/** Prints a line, and rejects if it was not written, which `console.log` would ignore. */
export async function print(line: string): Promise<void> {
  const { stdout } = process;
  try {
    // On a file, `stdout.write` reports success even if the disk fills up partway through.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, `${line}\n`);
    else await promisify<string, void>(stdout.write.bind(stdout))(`${line}\n`);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    // A reader such as `head` closes the pipe once it has read enough.
    if (code !== 'EPIPE') throw new Error(`Could not write the output: ${message}`, { cause });
  }
}
