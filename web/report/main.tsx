import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import type { ReportData } from '../../shared/api/exports.ts';
import { Report } from './Report.tsx';

const data: ReportData = JSON.parse(document.getElementById('report')?.textContent ?? '');
createRoot(document.getElementById('root') as HTMLElement).render(<Report {...data} />);

// Paper cannot be unfolded.
window.addEventListener('beforeprint', () => {
  for (const details of document.querySelectorAll('details')) details.open = true;
});
