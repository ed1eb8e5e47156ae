import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';

const Title = styled.h1`
  color: green;
`;

export default function Empty() {
  const { t } = useTranslation();
  return (
    <main>
      <Title>{t('Arbolitos')}</Title>
    </main>
  );
}

export const Head = () => <title>Arbolitos</title>;
