import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import type { ReportData } from '../../shared/api/exports.ts';
import { speak } from '../ui/say.ts';
import { FixedNow } from '../ui/Time.tsx';
import { Report } from './Report.tsx';

const data: ReportData = JSON.parse(document.getElementById('report')?.textContent ?? '');
void speak(data.summary.language).then(() =>
  createRoot(document.getElementById('root') as HTMLElement).render(
    <FixedNow value={Date.parse(data.summary.created_at)}>
      <Report {...data} />
    </FixedNow>,
  ),
);
