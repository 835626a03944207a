import { LIMITS } from './limits.ts';

export type JsonObject = { readonly [key: string]: unknown };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// Evidence is unchecked input, so a field of the wrong type reads as an absent one.

export function asObject(value: unknown): JsonObject | null {
  return isObject(value) ? value : null;
}

export function asArray(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function asText(value: unknown): string | null {
  return typeof value === 'string' && value !== '' ? value : null;
}

export function asBoolean(value: unknown): boolean | null {
  return typeof value === 'boolean' ? value : null;
}

/** A count, size or duration: finite and not negative. */
export function asAmount(value: unknown): number | null {
  return typeof value === 'number' && value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value : null;
}

export function asSha256(value: unknown): string | null {
  return typeof value === 'string' && value.length === 64 && !/[^0-9a-fA-F]/.test(value) ? value.toLowerCase() : null;
}

/** `JSON.parse` takes any depth but `JSON.stringify` does not, so values are cut before they are passed on. */
export function limitDepth(value: unknown, levels: number = LIMITS.nestingDepth): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (levels === 0) return `[nested deeper than ${LIMITS.nestingDepth} levels: see the raw record]`;
  if (Array.isArray(value)) return value.map((item) => limitDepth(item, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, limitDepth(item, levels - 1)]));
}

export function asBoundedObject(value: unknown): JsonObject | null {
  return asObject(limitDepth(value));
}
