import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Badge } from '../../../primitives/Badge/Badge.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { fieldGroup } from '../../../tokens/fieldGroup.ts';
import { coverParent } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { radius, size, space } from '../../../tokens/tokens.ts';

interface PictureChoiceProps {
  pictures: ForestPicture[];
  chosen?: ForestPicture;
  onChange: (name: string) => void;
}

const Group = styled.fieldset`
  --focus: 50% 65%;
  ${fieldGroup}
`;

const Large = styled.div`
  position: relative;
  overflow: hidden;
  border-radius: ${radius.md};

  > :last-child {
    position: absolute;
    inset: ${space[2]} auto auto ${space[2]};
  }
`;

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(${size.control}, 1fr));
  margin-top: ${space[2]};

  > div {
    position: relative;
    height: calc(${size.control} + ${space[4]});
  }
  > div > div {
    inset: 5px;
    width: auto;
    height: auto;
    border-radius: calc(${radius.sm} - 4px);
  }
  /* The input surrounds its picture, and draws only the frame of the chosen one and the focus ring. */
  input {
    ${coverParent}
    margin: 0;
    border-radius: ${radius.sm};
    appearance: none;
    cursor: pointer;

    &:checked {
      border: 3px solid ${tone.heading};
    }
  }
`;

export function PictureChoice({ pictures, chosen, onChange }: PictureChoiceProps): ReactElement | null {
  const { t } = useTranslation('personalForest');
  const group = useId();
  if (!chosen) return null;
  return (
    <Group>
      <legend>{t('form.picture')}</legend>
      <Large aria-hidden>
        <Image
          key={chosen.name}
          picture={chosen.picture}
          ratio="2 / 1"
          sizes="(min-width: 640px) 560px, 85vw"
          priority
        />
        <Badge $surface="sand">{chosen.label}</Badge>
      </Large>
      <Choices>
        {pictures.map(({ name, label, picture }) => (
          <div key={name}>
            <Image picture={{ ...picture, alt: '' }} fill sizes="112px" />
            <input
              type="radio"
              name={group}
              aria-label={label}
              checked={name === chosen.name}
              onChange={() => onChange(name)}
            />
          </div>
        ))}
      </Choices>
    </Group>
  );
}
