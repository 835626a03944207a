export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

const SITTING_HOURS = [14, 9];

/** The starts of the latest weekday mornings and afternoons before a time, oldest first, in local time. */
export function workingSittings(count: number, before: number): number[] {
  const starts: number[] = [];
  for (const day = new Date(before); starts.length < count; day.setDate(day.getDate() - 1)) {
    if (day.getDay() === 0 || day.getDay() === 6) continue;
    starts.push(...SITTING_HOURS.map((hour) => day.setHours(hour, 0, 0, 0)).filter((start) => start < before));
  }
  return starts.slice(0, count).reverse();
}
