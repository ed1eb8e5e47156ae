import { commonWords } from '@arbolitos/content-loader/generated/words/common.ts';
import type { Language, Localized } from '@arbolitos/domain/language.ts';
import { UnloadedNotice } from '@arbolitos/ui/sections/layout/UnloadedNotice/UnloadedNotice.tsx';
import type { ReactElement } from 'react';
import { UNLOADED_ID } from '../app/unloaded.ts';
import { staticHtml } from './staticHtml.ts';

function templateIn(language: Language): ReactElement {
  const { error, close } = commonWords[language];
  const { html, css } = staticHtml(
    <UnloadedNotice message={error.unloaded} reload={error.reload} close={close} />,
  );
  const __html = `<div><style>${css}</style>${html}</div>`;
  return <template key="unloaded" id={UNLOADED_ID} dangerouslySetInnerHTML={{ __html }} />;
}

/** The notice lies unused in every page, since it is needed when nothing more can be fetched. */
export const UNLOADED_TEMPLATE: Localized<ReactElement> = { es: templateIn('es'), en: templateIn('en') };
