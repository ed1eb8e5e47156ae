import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { color, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import type { OwnControlProps } from '../../kit/DeskForm/fields.ts';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { usePictureRefusals } from '../../kit/pictures.ts';
import { FileGroup } from './FileGroup.tsx';
import { NEW_FILE } from './forestForm.ts';
import type { ChosenFile } from './useChosenFile.ts';

const Preview = styled.img`
  width: 14rem;
  height: 7rem;
  padding: ${space[4]};
  border: 1px solid ${color.stone};
  border-radius: ${radius.md};
  background: ${color.white};
  object-fit: contain;
`;

interface LogoControlProps extends OwnControlProps {
  file: ChosenFile;
  storedUrl?: string | null;
}

export function LogoControl({ file, storedUrl, value, onChange, ...texts }: LogoControlProps): ReactElement {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const refusals = {
    ...usePictureRefusals(),
    wrong_file_kind: t('form.notALogo'),
    invalid: t('form.blankLogo'),
  };
  const url = value === NEW_FILE ? file.url : value && storedUrl;
  return (
    <FileGroup {...texts}>
      {url && <Preview src={url} alt={tDesk('fields.logo')} />}
      <Actions>
        <FileAction
          icon={<Upload />}
          label={t(value ? 'form.replaceLogo' : 'form.uploadLogo')}
          accept="image/*,.svg"
          run={(chosen) => file.choose(chosen).then(() => onChange(NEW_FILE))}
          refusals={refusals}
        />
        {value && (
          <Button variant="quiet" onClick={() => onChange('')}>
            {t('form.removeLogo')}
          </Button>
        )}
      </Actions>
    </FileGroup>
  );
}
