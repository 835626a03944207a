import { badOption, missingFile, missingVariable, type Script } from './script.ts';

export const MAIN_RESULTS: Script = {
  file: 'code/04_main_results.do',
  typicalSeconds: 11,
  code: `* Table 2: earnings and employment elasticities, two-way fixed effects
version 18
which reghdfe
use "data/clean/panel.dta", clear

global controls "ln_pop"
label variable ln_mw "Log minimum wage"
eststo clear

* Earnings
eststo wage: reghdfe ln_wage ln_mw $controls, absorb(county quarter) vce(cluster county)

* Employment
eststo emp: reghdfe ln_emp ln_mw $controls, absorb(county quarter) vce(cluster county)

esttab using "output/table2.tex", replace ///
    keep(ln_mw) se label booktabs
`,
  revisions: [
    ['cluster county)\n\n* Emp', 'cluster state)\n\n* Emp'],
    ['vce(cluster county)', 'vce(cluster state)'],
    ['"ln_pop"', '"ln_pop unemp_rate"'],
    [
      '\nesttab',
      `
* Regions may follow different paths
eststo trends: reghdfe ln_emp ln_mw $controls, ///
    absorb(county division#quarter) vce(cluster state)

esttab`,
    ],
    ['se label', 'se star(* 0.10 ** 0.05 *** 0.01) label'],
  ],
  mistakes: [
    missingVariable('reghdfe ln_emp ln_mw', 'reghdfe ln_emp ln_minwage', 'ln_minwage'),
    badOption('absorb(county quarter)', 'fe(county quarter)'),
    missingFile('data/clean/panel.dta', 'data/panel.dta'),
  ],
};

export const EVENT_STUDY: Script = {
  file: 'code/05_event_study.do',
  typicalSeconds: 19,
  code: `* Figure 1: employment in the quarters around a minimum wage rise
version 18
use "data/clean/panel.dta", clear

global leads "lead2 lead1"
global lags "lag1 lag2"

* The leads should be flat if trends were parallel
reghdfe ln_emp $leads ln_mw $lags ln_pop, ///
    absorb(county quarter) vce(cluster state)
estimates store dynamic

coefplot dynamic, drop(_cons ln_pop) vertical yline(0) ///
    xtitle("Quarters from the rise") ytitle("Elasticity")
graph export "output/figure1.svg", replace
`,
  revisions: [
    ['"lead2 lead1"', '"lead4 lead3 lead2 lead1"'],
    ['"lag1 lag2"', '"lag1 lag2 lag3 lag4"'],
    ['yline(0)', 'yline(0) ciopts(recast(rcap))'],
  ],
  mistakes: [
    missingVariable('reghdfe ln_emp', 'reghdfe ln_teen_emp', 'ln_teen_emp'),
    badOption('vertical', 'vert_axis'),
  ],
};

export const BORDER_PAIRS: Script = {
  file: 'code/06_border_pairs.do',
  typicalSeconds: 42,
  code: `* Table 3: neighbouring counties on either side of a state border
version 18
use "data/raw/county_pairs.dta", clear

* A county appears once for each pair it belongs to
joinby county using "data/clean/panel.dta"
egen pair_quarter = group(pair_id quarter)
bysort pair_quarter: keep if _N == 2

eststo clear
eststo wage: reghdfe ln_wage ln_mw ln_pop, absorb(county pair_quarter) vce(cluster state)
eststo emp: reghdfe ln_emp ln_mw ln_pop, absorb(county pair_quarter) vce(cluster state)

esttab using "output/table3.tex", replace ///
    keep(ln_mw) se label booktabs
`,
  revisions: [
    ['\neststo clear', 'drop if centroid_km > 120\n\neststo clear'],
    ['centroid_km > 120', 'centroid_km > 75'],
  ],
  mistakes: [
    missingFile('data/raw/county_pairs.dta', 'data/raw/border_pairs.dta'),
    missingVariable('group(pair_id', 'group(pairid', 'pairid'),
  ],
};

export const BOOTSTRAP: Script = {
  file: 'code/07_bootstrap.do',
  typicalSeconds: 420,
  code: `* Table 4: block bootstrap by state, since there are few treated clusters
version 18
use "data/clean/panel.dta", clear
set seed 73105
label variable ln_mw "Log minimum wage"

keep ln_emp ln_mw ln_pop county state quarter
drop if missing(ln_emp, ln_mw, ln_pop)

bootstrap _b, reps(2000) cluster(state) idcluster(draw): ///
    reghdfe ln_emp ln_mw ln_pop, absorb(county quarter)
estimates store resampled

esttab resampled using "output/table4.tex", replace ///
    keep(ln_mw) ci label booktabs
`,
  revisions: [['reps(2000)', 'reps(5000)']],
  mistakes: [],
};
