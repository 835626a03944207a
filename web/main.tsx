import './ui/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { firstPageWordingIn } from '../shared/messages/languages.ts';
import { App } from './app/App.tsx';
import { pageLanguage } from './data/language.ts';
import { queryClient } from './data/queries.ts';
import { takeTokenFromAddress } from './data/token.ts';
import { speak } from './ui/say.ts';

window.addEventListener('hashchange', takeTokenFromAddress);

await Promise.all([firstPageWordingIn(pageLanguage()).then(speak), takeTokenFromAddress()]);
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
