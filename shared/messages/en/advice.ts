/** What to do about one of Stata's return codes, or about a block. */
export const adviceMessages = {
  'advice.label': 'Advice',

  'advice.r1':
    'Stata was interrupted, or the code asked to stop with this code. Look for an exit or error command before suspecting the data.',
  'advice.r3': 'No dataset was in memory. Load one with use or import before this line.',
  'advice.r4':
    'Going on would have thrown away unsaved changes. Save the data first, or add the clear option if they can go.',
  'advice.r5': 'The data are not in the order that this command needs. Sort them first, or write bysort for by.',
  'advice.r7':
    'Stata met one kind of thing where it needed another, such as a word for a number. Check what the macros on this line hold.',
  'advice.r9':
    'A check on the data did not hold. List the observations that break it before changing the check: it may have caught a real fault.',
  'advice.r100':
    'Something that the command requires is missing, such as a variable list or using. An empty macro is a common cause.',
  'advice.r101':
    'The command was given something that it does not accept, such as weights, an if or factor variables. Its help file lists what it takes.',
  'advice.r102': 'The command needs more variables than it was given. Check whether a macro on this line is empty.',
  'advice.r103': 'The command takes fewer variables than it was given. Check for a missing comma before the options.',
  'advice.r106':
    'A variable is a string in one dataset and a number in the other. Convert one with destring or tostring before combining them.',
  'advice.r109':
    'A string was used as a number, or a number as a string. Check the types with describe, then convert with destring, encode or tostring.',
  'advice.r110':
    'That name is already taken. Use replace to change a variable, drop the old one first, or choose another name.',
  'advice.r111':
    'Stata did not find a variable or another name that this line uses. Check its spelling, and that no earlier keep, drop or rename removed it.',
  'advice.r119': 'This command cannot be used in the present state. A stcox, for one, needs stset first.',
  'advice.r132': 'The brackets or quotes on this line do not pair up. A macro that holds a quote can cause it too.',
  'advice.r133':
    'Stata knows no function of that name. Check its spelling, and whether it belongs to egen and not to generate.',
  'advice.r198':
    'Stata could not read the command. Check the comma before the options, the quotes around paths, and whether a macro is empty.',
  'advice.r199':
    'Stata knows no command of that name. It is misspelt, or it belongs to a package that is not installed on this machine.',
  'advice.r301':
    'There are no estimates to work from. The model before this line failed, or has not been run in this session.',
  'advice.r430':
    'The estimation did not converge. Look for perfect prediction, collinear terms or variables on very different scales, and try a simpler model first.',
  'advice.r451':
    'The time variable repeats, or has values that it may not have. Look at duplicates of the panel and time variables before xtset or tsset.',
  'advice.r452': 'A factor variable must hold whole numbers from 0 up. Recode it, or mark it as continuous with c.',
  'advice.r459':
    'The data are not as the command assumes; often a key does not identify the observations uniquely. Check it with isid or duplicates report.',
  'advice.r498':
    'The command refused the data or the model for a reason of its own, which its message gives. Its help file says what it assumes.',
  'advice.r503':
    'Two matrices do not have sizes that fit. Check whether a model dropped a term that the code counts on.',
  'advice.r601':
    'The file is not where Stata looked. Relative paths start from the working folder; check that, and that the do-file which makes the file has run.',
  'advice.r602':
    'The file already exists. Add the replace option only if it is safe to overwrite, and never for raw data.',
  'advice.r603': 'The file could not be opened. Check that its folder exists, and that no other program has it open.',
  'advice.r604':
    'A log is already open. Give the do-file’s own log a name, as in log using …, name(mine), so that the server’s log stays open.',
  'advice.r606': 'No log of that name is open. Put capture before log close if it may not be.',
  'advice.r608':
    'The file cannot be changed. It is read-only, or another program, such as Excel or a sync client, has it open.',
  'advice.r610':
    'The file is not a dataset that this Stata can read. It is of another format, damaged, or saved by a newer Stata.',
  'advice.r621': 'The data are already preserved. Each preserve needs its restore before the next one.',
  'advice.r622': 'There is nothing to restore. A preserve does not outlast the do-file or program that made it.',
  'advice.r631':
    'Stata could not reach the host. Check the address, and whether this machine needs a proxy or is kept offline.',
  'advice.r693': 'Stata could not write the file. Check that the disk has room, and that the folder can be written to.',
  'advice.r900':
    'There is no room for more variables. Drop those that are not needed, or raise the limit with set maxvar.',
  'advice.r908':
    'The model has more terms than the matrix limit allows. Absorb the fixed effects with areg or xtreg, or raise the limit.',
  'advice.r909':
    'Stata could not get the memory that it asked for. Keep fewer variables or observations, or compress the data.',
  'advice.r2000':
    'No observations were left for this command. Check the if condition, missing values, and whether a variable is a string.',
  'advice.r2001':
    'Too few observations were left for this command. Check the if condition, and how many rows have missing values.',
  'advice.r3200':
    'Two of Mata’s matrices do not have sizes that fit. Print their rows and columns just before this line.',
  'advice.r3301':
    'A Mata subscript lies outside its matrix. Check the bounds of the loop, and whether the matrix is empty.',
  'advice.r3499':
    'Mata did not find a function or a variable. If it belongs to a package, install that package and what it depends on.',

  'advice.block.dangerous_command':
    'Ask the agent to do without the flagged lines. If one is really needed, read it and run that step yourself; a do-file that calls others can be run one file at a time.',
  'advice.block.package_management':
    'Install the package once, yourself or through the server’s own install tool, and take the line out of the do-file. If the line installs nothing, rewrite it to start with a plain command.',
  'advice.block.outside_allowed_directories':
    'Move the file into the project, or add its folder to the allowed ones if the agent should be able to use everything there.',
  'advice.block.guard_disabled':
    'Read the code that ran, and switch the guard back on unless you turned it off on purpose.',
  'advice.block.local_path_outside_boundary':
    'Copy the data into the project if the agent may see them. If it may not, find out why it asked.',
  'advice.block.non_https_url': 'Use the https address of the same file, or download it yourself into the project.',
  'advice.block.url_userinfo_not_allowed':
    'Download the file yourself into the project. The agent has seen that login, so consider changing the password.',
  'advice.block.ip_url_not_allowed':
    'Use the host’s name in the address, or download the file yourself if you trust it.',
  'advice.block.url_domain_not_allowed':
    'Add the domain to the allowed list if you trust it, or download the file yourself into the project.',
} as const;
