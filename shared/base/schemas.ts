import { z } from 'zod';

export const text = z.string().nullable();
export const amount = z.number().nullable();
export const time = z.string().describe('ISO 8601, in UTC');
