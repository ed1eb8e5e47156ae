import { forestTextOf } from '@arbolitos/domain/forests/records.ts';
import { widgetLine } from '@arbolitos/domain/forests/widget.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { useCopy } from '@arbolitos/ui/hooks/useCopy.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { RadioCards } from '@arbolitos/ui/primitives/RadioCards/RadioCards.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import type { DeskForest } from '../../port/forests.ts';

export function WidgetPanel(forest: DeskForest): ReactElement {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const { siteUrl } = useDesk();
  const [language, setLanguage] = useState(forest.language);
  const line = widgetLine({
    siteUrl,
    slug: forest.slug,
    language,
    title: forestTextOf(forest, language).title,
  });
  const copy = useCopy(line, { copied: t('widget.copied'), failed: t('widget.failed') });
  return (
    <Panel $dense>
      <h2>{t('widget.title')}</h2>
      <Help>{t('widget.intro')}</Help>
      <RadioCards
        inline
        legend={t('widget.language')}
        options={LANGUAGES.map((value) => ({ value, label: tDesk(`languages.${value}`) }))}
        value={language}
        onChange={setLanguage}
      />
      <TextField readOnly label={t('widget.line')} value={line} onFocus={({ target }) => target.select()} />
      <Actions>
        <Button variant="outline" onClick={copy}>
          <Copy />
          {t('widget.copy')}
        </Button>
      </Actions>
    </Panel>
  );
}
