import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Spinner } from '@arbolitos/ui/primitives/Spinner/Spinner.tsx';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import type { Loaded } from '../useDeskQuery.ts';

const Waiting = styled(Spinner)`
  margin: ${space[7]} auto;
`;

interface WhenLoadedProps<Data> {
  loaded: Loaded<Data>;
  children?: (data: Data) => ReactNode;
}

export function WhenLoaded<Data>({
  loaded: { data, failure, retry },
  children,
}: WhenLoadedProps<Data>): ReactElement {
  const { t } = useTranslation('desk');
  return (
    <>
      {failure && (
        <Notice
          variant="error"
          actions={
            failure !== 'not_found' && (
              <Button variant="outline" onClick={retry}>
                {t('retry')}
              </Button>
            )
          }
        >
          {t(`errors.${failure}`)}
        </Notice>
      )}
      {data === undefined ? !failure && <Waiting /> : children?.(data)}
    </>
  );
}
