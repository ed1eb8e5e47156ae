import { useToast } from '../primitives/Toast/ToastProvider.tsx';

/** Gives a click handler that copies `text`, and says in a toast whether the browser let it. */
export function useCopy(text: string, words: { copied: string; failed: string }): () => Promise<void> {
  const showToast = useToast();
  return async () => {
    try {
      await navigator.clipboard.writeText(text);
      showToast({ title: words.copied });
    } catch {
      showToast({ title: words.failed, variant: 'destructive' });
    }
  };
}
