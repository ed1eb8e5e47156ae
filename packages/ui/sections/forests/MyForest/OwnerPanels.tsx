import type { OwnedForest } from '@arbolitos/domain/forests/owned.ts';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useAsync } from '../../../hooks/useAsync.ts';
import { useForestFailureText } from '../../../hooks/useForestFailureText.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { FocusedHeading } from '../../../primitives/Panel/FocusedHeading.tsx';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { useToast } from '../../../primitives/Toast/ToastProvider.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { column } from '../../../tokens/mixins.ts';
import { media, space } from '../../../tokens/tokens.ts';
import { ForestCard } from '../ForestCard/ForestCard.tsx';
import { ForestForm } from '../ForestForm/ForestForm.tsx';
import { Preview } from './Preview.tsx';
import { Sharing } from './Sharing.tsx';
import type { ForestOwnerTools } from './types.ts';

const Pair = styled.div`
  ${column(space[5])}

  ${media.md} {
    grid-template-columns: repeat(2, minmax(0, 1fr));

    > :first-child {
      grid-column: 1 / -1;
    }
  }
`;

const Buttons = styled(Stack).attrs({ $row: true, $gap: 2 })`
  > * {
    flex-grow: 1;
  }
`;

export function OwnerPanels({ loaded, ...tools }: ForestOwnerTools & { loaded: OwnedForest }): ReactElement {
  const { t } = useTranslation('personalForest');
  const path = usePath();
  const showToast = useToast();
  const failureText = useForestFailureText();
  const [changed, setChanged] = useState<OwnedForest>();
  const [isEditing, setIsEditing] = useState(false);
  const { run, isBusy, failure, clearFailure } = useAsync();
  const owned = changed ?? loaded;
  const heading = <FocusedHeading takesFocus={!!changed}>{t(`${owned.status}.title`)}</FocusedHeading>;

  if (owned.status === 'hidden')
    return (
      <Panel>
        {heading}
        <p>{t('hidden.text')}</p>
        <Stack $row>
          <ButtonLink href={path('contact')}>{t('hidden.contact')}</ButtonLink>
        </Stack>
      </Panel>
    );

  const { status, forest, fields } = owned;
  const stopEditing = (now: OwnedForest): void => {
    setChanged(now);
    setIsEditing(false);
    clearFailure();
  };
  if (isEditing)
    return (
      <Panel key="editing">
        <FocusedHeading>{t('manage.editTitle')}</FocusedHeading>
        <ForestForm
          pictures={tools.pictures}
          initial={fields}
          editing={{ isListed: forest.isListed, onCancel: () => stopEditing(owned) }}
          onSend={async ({ email, ...edited }) => {
            const now = await tools.onEdit(edited);
            stopEditing(now);
            if (now.status !== 'hidden') showToast({ title: t('manage.saved') });
          }}
        />
      </Panel>
    );

  const action = (
    label: string,
    work: () => Promise<OwnedForest>,
    variant: 'primary' | 'quiet',
  ): ReactElement => (
    <Button
      variant={variant}
      aria-disabled={isBusy || undefined}
      onClick={() => run(() => work().then(setChanged))}
    >
      {label}
    </Button>
  );
  const edit = (
    <Button variant="outline" onClick={() => setIsEditing(true)}>
      <Pencil />
      {t('manage.edit')}
    </Button>
  );
  const failed = failure && <Notice variant="error">{failureText(failure)}</Notice>;

  if (status === 'unconfirmed')
    return (
      <Panel>
        {heading}
        <p>{t('unconfirmed.text')}</p>
        <Preview forest={forest} />
        {failed}
        <Buttons>
          {action(t('confirm.press'), tools.onConfirm, 'primary')}
          {edit}
        </Buttons>
      </Panel>
    );

  return (
    <Pair>
      <Panel>
        {heading}
        <p>{t(`${status}.text`)}</p>
        {status === 'open' && <Sharing forest={forest} />}
        {status === 'closed' && (
          <>
            {failed}
            <Stack $row>{action(t('manage.reopen'), () => tools.onSetClosed(false), 'primary')}</Stack>
          </>
        )}
      </Panel>
      <ForestCard forest={forest} />
      <Panel $surface="sand">
        <h2>{t('manage.title')}</h2>
        <p>{t(forest.isListed ? 'manage.listed' : 'manage.unlisted')}</p>
        {status === 'open' && <p>{t('manage.closing')}</p>}
        {status === 'open' && failed}
        <Buttons>
          {edit}
          {status === 'open' && action(t('manage.close'), () => tools.onSetClosed(true), 'quiet')}
        </Buttons>
      </Panel>
    </Pair>
  );
}
