import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { Image } from '@arbolitos/ui/primitives/Image/Image.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';

interface PhotosProps {
  urls: (string | null)[];
  /** The day that they show. */
  on: string;
  /** Big enough to compare with another. */
  isLarge?: boolean;
}

const Row = styled.div<{ $isLarge?: boolean }>`
  display: grid;
  grid-auto-flow: column;
  grid-auto-columns: minmax(0, ${({ $isLarge }) => ($isLarge ? '12rem' : '6rem')});
  gap: ${space[2]};

  a {
    overflow: hidden;
    border-radius: ${radius.md} ${radius.sm};
  }
`;

export function Photos({ urls, on, isLarge }: PhotosProps): ReactElement | null {
  const { t } = useTranslation('care');
  const alt = t('openPhoto', { day: formatLongDate(on, useLanguage()) });
  const shown = urls.flatMap((url) => url ?? []);
  if (shown.length === 0) return null;
  return (
    <Row $isLarge={isLarge}>
      {shown.map((src) => (
        <a key={src} href={src} target="_blank" rel="noreferrer">
          <Image picture={{ src, alt }} ratio="1" />
        </a>
      ))}
    </Row>
  );
}
