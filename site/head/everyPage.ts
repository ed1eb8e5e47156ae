// For the head of every page: a translator may act, and a visitor may tap, before any file of ours has arrived.
import { watchTranslation } from '@arbolitos/ui/provider/translation/watchTranslation.ts';
import { keepEarlyTaps } from '../app/earlyTaps.ts';
import { startWithFirstScreen } from '../app/firstScreen.ts';
import { watchScripts } from '../app/unloaded.ts';
import { noteSource } from '../donor/noteSource.ts';

watchTranslation();
keepEarlyTaps(watchScripts());
startWithFirstScreen();
noteSource(location, document.referrer);
