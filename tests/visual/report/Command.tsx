import { useState, type ReactElement } from 'react';

export function Command({ label, names }: { label: string; names: string[] }): ReactElement {
  const command = `npm run visual:approve -- ${names.join(' ')}`;
  const [last, setLast] = useState({ command: '', outcome: '' });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(command);
      setLast({ command, outcome: 'Copied' });
    } catch {
      setLast({ command, outcome: 'Not copied' });
    }
  }

  return (
    <div className="command" role="group" aria-label={label}>
      <span>{label}</span>
      <code tabIndex={0}>{command}</code>
      <button onClick={copy} aria-live="polite">
        {last.command === command ? last.outcome : 'Copy'}
      </button>
    </div>
  );
}
