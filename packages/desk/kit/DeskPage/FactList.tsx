import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { textOf, type Facts, type FieldName } from './facts.ts';

const LONG_FACT = 22;

const Root = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(7rem, 20%), 1fr));
  gap: ${space[3]} ${space[4]};
  line-height: 1.35;
  overflow-wrap: anywhere;

  > .long {
    grid-column: span 2;
  }
  dt {
    color: ${tone.muted};
    font-size: ${fontSize.xs};
  }
  dd {
    font-size: ${fontSize.sm};
    font-weight: 700;
  }
  a {
    display: inline-block;
    min-height: ${space[5]};
  }
`;

/** Shows the facts that have a value: all of them, or `only` those named. */
export function FactList({ facts, only }: { facts: Facts; only?: FieldName[] }): ReactElement {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  return (
    <Root>
      {(only ?? (Object.keys(facts) as FieldName[])).map((name) => {
        const value = facts[name];
        const text = textOf(value, language);
        const href = value && typeof value === 'object' && 'href' in value && value.href;
        const isLong = text.length > LONG_FACT && !(value instanceof Object && 'day' in value);
        return (
          text && (
            <div key={name} className={isLong || text.includes('@') ? 'long' : undefined}>
              <dt>{t(`fields.${name}`)}</dt>
              <dd>{href ? <Link href={href}>{text}</Link> : text}</dd>
            </div>
          )
        );
      })}
    </Root>
  );
}
