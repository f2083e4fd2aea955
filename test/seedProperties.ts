import '../src/cli/messages';
import fc from 'fast-check';

// Every run checks the same cases, so a failure can be repeated.
fc.configureGlobal({ seed: 1410, numRuns: 60 });
