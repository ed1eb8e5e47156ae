import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Actions } from '../DeskPage/parts.ts';

interface QuestionProps {
  /** The words of the button that it replaces. */
  label: string;
  text: string;
  onYes: () => void;
  onNo: () => void;
}

const Root = styled(Panel).attrs({ $dense: true })`
  width: 100%;
  box-shadow: none;
`;

/** Its text takes the button's place and focus, so that a second tap or Enter answers nothing. */
export function Question({ label, text, onYes, onNo }: QuestionProps): ReactElement {
  const { t } = useTranslation('desk');
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current?.focus(), []);
  return (
    <Root ref={root} $surface="lemon" role="group" aria-label={label} tabIndex={-1}>
      <p>{text}</p>
      <Actions>
        <Button onClick={onYes}>
          {t('confirm', { action: label.charAt(0).toLowerCase() + label.slice(1) })}
        </Button>
        <Button variant="outline" onClick={onNo}>
          {t('dismiss')}
        </Button>
      </Actions>
    </Root>
  );
}
