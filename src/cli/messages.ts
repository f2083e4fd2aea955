import { i18n } from '@lingui/core';
import { compileMessage } from '@lingui/message-utils/compileMessage';

// The command line speaks English, which is what message ids are written in, so it needs no catalogue.
i18n.setMessagesCompiler(compileMessage);
