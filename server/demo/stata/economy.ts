// The figures that an economist would notice if they were absurd. Every other figure is drawn from its name.

export const USUAL_OBSERVATIONS = 118_404;

/** Of raw data, by a part of the file's name. */
export const OBSERVATIONS: Record<string, number> = { qcew: 231_816, minimum_wages: 3264, population: 50_272 };

export const MEANS: Record<string, number> = {
  ln_wage: 5.71,
  ln_emp: 6.88,
  ln_mw: 2.08,
  ln_pop: 10.3,
  min_wage: 8.12,
  unemp_rate: 6.1,
};

/** The share of the rows that is left, by a part of the condition. */
export const SHARES_KEPT: Record<string, number> = {
  'own_code == 5': 0.74,
  disclosure_code: 0.81,
  'metro == 1': 0.47,
  'year < 2008': 0.75,
  'region ==': 0.25,
  centroid_km: 0.86,
  '_N == 2': 0.58,
  'above_federal == 0': 0.56,
  'above_federal == 1': 0.44,
};

/** A coefficient and its standard error in the full panel, by outcome and regressor. */
export const EFFECTS: Record<string, [b: number, se: number]> = {
  'ln_wage ln_mw': [0.21, 0.022],
  'ln_wage ln_pop': [0.07, 0.02],
  'ln_emp ln_mw': [-0.16, 0.036],
  'ln_emp ln_pop': [0.94, 0.05],
  'ln_emp unemp_rate': [-0.011, 0.002],
  'ln_emp lag1': [-0.04, 0.024],
  'ln_emp lag2': [-0.07, 0.026],
  'ln_emp lag3': [-0.06, 0.028],
  'ln_emp lag4': [-0.08, 0.03],
  'ln_hires ln_mw': [-0.24, 0.05],
  'ln_separations ln_mw': [-0.22, 0.05],
};

export const MAIN_EFFECT = 'ln_emp ln_mw';

/** How the main effect moves, by a part of the command or of what was done to the data. */
export const SHIFTS: Record<string, number> = {
  unemp_rate: 0.015,
  'division#quarter': 0.09,
  'state#c.quarter': 0.07,
  aweight: -0.01,
  pair_quarter: 0.17,
  'year < 2008': 0.035,
  'metro == 1': 0.24,
};

/** The values whose keys occur in a text. */
export function foundIn(text: string, table: Record<string, number>): number[] {
  return Object.entries(table).flatMap(([key, value]) => (text.includes(key) ? [value] : []));
}
