import { Checkbox } from '@arbolitos/ui/primitives/Checkbox/Checkbox.tsx';
import { Select } from '@arbolitos/ui/primitives/Select/Select.tsx';
import { TextArea } from '@arbolitos/ui/primitives/TextArea/TextArea.tsx';
import { TextField } from '@arbolitos/ui/primitives/TextField/TextField.tsx';
import { color, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { InputHTMLAttributes, ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import type { FormField } from './fields.ts';

const INPUTS: Partial<Record<NonNullable<FormField['kind']>, InputHTMLAttributes<HTMLInputElement>>> = {
  email: { type: 'email', autoComplete: 'off' },
  password: { type: 'password', autoComplete: 'current-password' },
  newPassword: { type: 'password', autoComplete: 'new-password' },
  pastDay: { type: 'date' },
  comingDay: { type: 'date' },
  day: { type: 'date' },
  count: { inputMode: 'numeric' },
  countOrNone: { inputMode: 'numeric' },
  amount: { inputMode: 'decimal' },
  exactAmount: { inputMode: 'decimal' },
};

const FileField = styled(TextField)`
  input::file-selector-button {
    margin-right: ${space[3]};
    padding: ${space[1]} ${space[3]};
    border: 0;
    border-radius: ${radius.pill};
    background: ${color.sage};
    color: ${color.forest};
    font: inherit;
    font-weight: 700;
  }
`;

interface ControlProps {
  field: FormField;
  id?: string;
  value: string;
  error?: string;
  isLogin?: boolean;
  onChange: (value: string, files?: File[]) => void;
}

export function Control({ field, id, value, error, isLogin, onChange }: ControlProps): ReactElement {
  const { t } = useTranslation('desk');
  const { name, kind, options, hint, optional, rows, accept, maxFiles } = field;
  const label = t(`fields.${name}`) + (optional ? ` ${t('optional')}` : '');
  const texts = { id, name, label, hint, error, required: !optional };
  const typing = { value, onChange: ({ target }: { target: { value: string } }) => onChange(target.value) };

  if (field.control) return field.control({ ...texts, value, onChange });
  if (options) return <Select {...texts} {...typing} options={options} />;
  if (kind === 'text') return <TextArea {...texts} {...typing} rows={rows ?? 3} />;
  if (kind === 'checkbox') {
    return (
      <Checkbox
        {...{ label, hint }}
        checked={!!value}
        onChange={({ target }) => onChange(target.checked ? 'yes' : '')}
      />
    );
  }
  if (kind === 'file') {
    const choose = (files: File[]): void => onChange(files[0]?.name ?? '', files);
    return (
      <FileField
        {...texts}
        type="file"
        accept={accept}
        multiple={!!maxFiles}
        onChange={({ target }) => choose([...(target.files ?? [])])}
      />
    );
  }
  const account = isLogin && kind === 'email' && { autoComplete: 'username' };
  return <TextField {...texts} {...typing} {...(kind && INPUTS[kind])} {...account} />;
}
