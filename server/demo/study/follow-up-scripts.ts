import { badOption, missingVariable, type Script } from './script.ts';

/** Each revision is one more attempt. The last keeps half of the sample, and turns the sign. */
export const SPECIFICATIONS: Script = {
  file: 'code/08_specifications.do',
  typicalSeconds: 6,
  code: `* How robust is the employment elasticity?
version 18
use "data/clean/panel.dta", clear

reghdfe ln_emp ln_mw ln_pop, absorb(county quarter) vce(cluster state)

esttab using "output/table5.tex", replace keep(ln_mw) se label booktabs
`,
  revisions: [
    ['ln_pop,', 'ln_pop unemp_rate,'],
    ['county quarter)', 'county division#quarter)'],
    ['county division#quarter)', 'county quarter state#c.quarter)'],
    [', absorb(county quarter state#c.quarter)', ' [aweight = population], absorb(county quarter)'],
    ['\nreghdfe', '\n* Restaurants are concentrated in cities\nkeep if metro == 1\n\nreghdfe'],
  ],
  mistakes: [missingVariable('keep if metro', 'keep if metropolitan', 'metropolitan')],
};

/** The panel has no such outcome, and nobody has put that right. */
export const TEENAGERS = {
  file: 'code/09_teenagers.do',
  code: `* Table 6: teenagers, who are the likeliest to earn the minimum
version 18
use "data/clean/panel.dta", clear

summarize ln_emp ln_mw
reghdfe ln_teen_emp ln_mw ln_pop, absorb(county quarter) vce(cluster state)

esttab using "output/table6.tex", replace keep(ln_mw) se label booktabs
`,
};

/** It lies in the project, and has never run. */
export const PLACEBO = {
  file: 'code/10_placebo.do',
  code: `* Manufacturing pays well above the minimum, so it should show no effect
version 18
use "data/clean/panel.dta", clear

reghdfe ln_factory_emp ln_mw ln_pop, absorb(county quarter) vce(cluster state)
`,
};

export const REGIONS: Script = {
  file: 'code/11_regions.do',
  typicalSeconds: 32,
  code: `* Table 7: earnings elasticities in each census region
version 18
set rmsg on
use "data/clean/panel.dta", clear

eststo clear
eststo: reghdfe ln_wage ln_mw ln_pop, absorb(county quarter) vce(cluster state)

forvalues r = 1/4 {
    display "Region \`r'"
    eststo: reghdfe ln_wage ln_mw ln_pop if region == \`r', ///
        absorb(county quarter) vce(cluster county)
}

esttab using "output/table7.tex", replace keep(ln_mw) se label booktabs
`,
  revisions: [],
  mistakes: [missingVariable('if region ==', 'if census_region ==', 'census_region')],
};

export const TURNOVER: Script = {
  file: 'code/12_turnover.do',
  typicalSeconds: 24,
  code: `* Table 8: do hires and separations fall together?
version 18
use "data/clean/panel.dta", clear

drop if missing(hires, separations)
generate ln_hires = ln(hires)
generate ln_separations = ln(separations)
summarize ln_hires ln_separations

eststo clear
eststo hires: reghdfe ln_hires ln_mw ln_pop, absorb(county quarter) vce(cluster state)
eststo exits: reghdfe ln_separations ln_mw ln_pop, absorb(county quarter) vce(cluster state)

esttab using "output/table8.tex", replace keep(ln_mw) se label booktabs
`,
  revisions: [],
  mistakes: [missingVariable('ln(separations)', 'ln(seps)', 'seps'), badOption('booktabs', 'booktab')],
};
