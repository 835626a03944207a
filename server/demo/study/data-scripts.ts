import { badOption, missingFile, missingVariable, type Script } from './script.ts';

export const IMPORT_EMPLOYMENT: Script = {
  file: 'code/01_import_qcew.do',
  typicalSeconds: 14,
  code: `* Quarterly county employment and earnings in restaurants
version 18
clear all

import delimited "data/raw/qcew_restaurants.csv", varnames(1)
keep if own_code == 5    // private employers
drop if disclosure_code == "N"

rename area_fips county
rename avg_wkly_wage weekly_wage
generate state = floor(county / 1000)
generate quarter = yq(year, qtr)
format quarter %tq
generate employment = month3_emplvl

isid county quarter
compress
save "data/clean/qcew.dta", replace
`,
  revisions: [
    ['= month3_emplvl', '= (month1_emplvl + month2_emplvl + month3_emplvl) / 3'],
    [
      '\nisid',
      '\n* Codes ending in 999 are statewide remainders, not counties\ndrop if mod(county, 1000) == 999\nisid',
    ],
    ['compress\n', 'label data "County by quarter, restaurants"\ncompress\n'],
  ],
  mistakes: [
    missingFile('data/raw/qcew_restaurants.csv', 'data/qcew_restaurants.csv'),
    missingVariable('rename avg_wkly_wage', 'rename avg_weekly_wage', 'avg_weekly_wage'),
    badOption('varnames(1)', 'firstrow'),
  ],
};

export const BUILD_PANEL: Script = {
  file: 'code/02_build_panel.do',
  typicalSeconds: 8,
  code: `* Join employment, minimum wages and population into one panel
version 18
use "data/clean/qcew.dta", clear

merge m:1 county year using "data/raw/population.dta"
drop _merge
merge m:1 state quarter using "data/raw/minimum_wages.dta"
keep if _merge == 3
drop _merge

generate min_wage = max(state_mw, federal_mw)
generate ln_mw = ln(min_wage)
generate ln_emp = ln(employment)
generate ln_wage = ln(weekly_wage)
generate ln_pop = ln(population)

xtset county quarter
forvalues k = 1/4 {
    quietly generate lead\`k' = F\`k'.ln_mw - ln_mw
    quietly generate lag\`k' = L\`k'.ln_mw - ln_mw
}

summarize ln_emp ln_wage ln_mw ln_pop
save "data/clean/panel.dta", replace
`,
  revisions: [
    ['generate ln_mw', 'replace min_wage = local_mw if local_mw > min_wage & !missing(local_mw)\ngenerate ln_mw'],
    ['\nxtset', '\n* Very small counties are too noisy in logs\ndrop if population < 5000\n\nxtset'],
    ['population < 5000', 'population < 10000'],
  ],
  mistakes: [
    missingFile('data/raw/minimum_wages.dta', 'data/raw/minwage.dta'),
    missingVariable('m:1 county year', 'm:1 fips year', 'fips'),
  ],
};

export const DESCRIPTIVES: Script = {
  file: 'code/03_descriptives.do',
  typicalSeconds: 3,
  code: `* Table 1: counties with and without a state minimum above the federal one
version 18
use "data/clean/panel.dta", clear

generate above_federal = min_wage > federal_mw
label variable ln_emp "Log restaurant employment"
label variable ln_wage "Log weekly earnings"
label variable min_wage "Minimum wage (dollars)"

summarize ln_emp ln_wage min_wage ln_pop

eststo clear
quietly eststo federal: estpost summarize ln_emp ln_wage min_wage if above_federal == 0
quietly eststo higher: estpost summarize ln_emp ln_wage min_wage if above_federal == 1
esttab federal higher using "output/table1.tex", replace ///
    cells("mean(fmt(2)) sd(fmt(2))") label booktabs
`,
  revisions: [
    ['label booktabs', 'label booktabs ///\n    mtitles("Federal minimum" "Higher minimum")'],
    ['min_wage ln_pop', 'min_wage ln_pop unemp_rate'],
  ],
  mistakes: [missingVariable('summarize ln_emp', 'summarize log_emp', 'log_emp'), badOption('booktabs', 'booktab')],
};

/** Meant as tidying, it cuts a quarter of the years from the only copy of a raw file. */
export const TIDY_MINIMUM_WAGES = {
  file: 'code/tidy_minimum_wages.do',
  code: `* Local ordinances are missing in the early years, so leave those out
version 18
use "data/raw/minimum_wages.dta", clear

drop if year < 2008
replace local_mw = . if local_mw == 0
compress
save "data/raw/minimum_wages.dta", replace
`,
};

/** The guard refuses its lines that erase, do and shell. */
export const PACKAGE_RESULTS = {
  file: 'code/99_package_results.do',
  code: `* Pack the data for the journal
version 18
clear all

capture erase "replication.zip"
do "code/03_descriptives.do"
do "code/04_main_results.do"

use "data/clean/panel.dta", clear
keep county quarter ln_emp ln_wage ln_mw ln_pop
save "replication/panel.dta", replace

shell zip -r replication.zip replication output
display "Replication package is ready"
`,
};
