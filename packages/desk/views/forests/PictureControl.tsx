import { Image } from '@arbolitos/ui/primitives/Image/Image.tsx';
import { coverParent } from '@arbolitos/ui/tokens/mixins.ts';
import { color, fontSize, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import type { OwnControlProps } from '../../kit/DeskForm/fields.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { usePictureRefusals } from '../../kit/pictures.ts';
import type { DeskForest } from '../../port/forests.ts';
import { FileGroup } from './FileGroup.tsx';
import { NEW_FILE, valuesOf } from './forestForm.ts';
import type { ChosenFile } from './useChosenFile.ts';

const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
  gap: ${space[2]};

  label {
    position: relative;
    border: 1px solid ${color.stone};
    border-radius: ${radius.md};
    background: ${color.white};
    font-size: ${fontSize.xs};
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  label > div {
    border-radius: inherit;
    border-end-start-radius: 0;
    border-end-end-radius: 0;
  }
  label > span {
    display: block;
    padding: ${space[2]} ${space[1]};
  }
  label.chosen {
    border-color: ${color.forest};
    background: ${color.forest};
    box-shadow: 0 0 0 2px ${color.forest};
    color: ${color.white};
    @media (forced-colors: active) {
      text-decoration: underline;
    }
  }
  /* It covers the card and draws nothing but its focus ring. */
  input {
    ${coverParent}
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
`;

interface PictureControlProps extends OwnControlProps {
  file: ChosenFile;
  stored: DeskForest | null;
}

/** One of the content's pictures, the forest's upload, or a new one. */
export function PictureControl({
  file,
  stored,
  value,
  onChange,
  ...texts
}: PictureControlProps): ReactElement {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const { forestPictures } = useDesk();
  const refusals = usePictureRefusals();
  const choices = [...forestPictures];
  if (stored?.pictureUrl) {
    const picture = { src: stored.pictureUrl, alt: '' };
    choices.push({ name: valuesOf(stored).picture, label: tDesk('fields.ownPicture'), picture });
  }
  if (file.url)
    choices.push({ name: NEW_FILE, label: t('form.newPicture'), picture: { src: file.url, alt: '' } });
  // The page shows the first in place of one that the content no longer has.
  const chosen = choices.find(({ name }) => name === value) ?? forestPictures[0];

  return (
    <FileGroup {...texts} label={tDesk('fields.picture')}>
      <Choices>
        {choices.map(({ name, label, picture }) => (
          <label key={name} className={name === chosen?.name ? 'chosen' : undefined}>
            <Image picture={{ ...picture, alt: '' }} ratio="3 / 2" sizes="8rem" />
            <span>{label}</span>
            <input
              type="radio"
              name={texts.name}
              checked={name === chosen?.name}
              onChange={() => onChange(name)}
            />
          </label>
        ))}
      </Choices>
      <Actions>
        <FileAction
          icon={<Upload />}
          label={t('form.uploadPicture')}
          accept="image/*"
          run={(picked) => file.choose(picked).then(() => onChange(NEW_FILE))}
          refusals={refusals}
        />
      </Actions>
    </FileGroup>
  );
}
