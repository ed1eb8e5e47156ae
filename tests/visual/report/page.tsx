// The report's page, which writeReport.ts bundles into index.html.
import { createRoot } from 'react-dom/client';
import { Review } from './Review.tsx';

const report = JSON.parse(document.getElementById('report')!.textContent!);
createRoot(document.getElementById('page')!).render(<Review report={report} />);
