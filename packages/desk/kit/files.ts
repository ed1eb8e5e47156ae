import { saveFile } from '@arbolitos/ui/saveFile.ts';

export const megabytes = (bytes: number): number => bytes / 1024 / 1024;

export function saveCsv(name: string, csv: string | Blob): void {
  saveFile(`${name}.csv`, new Blob([csv], { type: 'text/csv;charset=utf-8' }));
}

export function saveWorkbook(name: string, bytes: Uint8Array): void {
  const type = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
  saveFile(`${name}.xlsx`, new Blob([new Uint8Array(bytes)], { type }));
}
