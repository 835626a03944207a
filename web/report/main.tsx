import '../ui/base.css';
import { createRoot } from 'react-dom/client';
import type { ReportData } from '../../shared/api/exports.ts';
import { wording } from '../../shared/messages/wording.ts';
import { speak } from '../ui/say.ts';
import { FixedNow } from '../ui/Time.tsx';
import { Report } from './Report.tsx';

const embedded = (id: string): string => document.getElementById(id)?.textContent ?? '';

const data: ReportData = JSON.parse(embedded('report'));
speak(wording(data.summary.language, JSON.parse(embedded('messages'))));
createRoot(document.getElementById('root') as HTMLElement).render(
  <FixedNow value={Date.parse(data.summary.created_at)}>
    <Report {...data} />
  </FixedNow>,
);
