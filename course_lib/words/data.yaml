
# data/sources.py
pasted as text: The cells were pasted as text.
file not opened: >-
  The file {path} cannot be opened from the folder {folder}. Check its name, and close it in other
  programs. Write a Windows path as r"C:\data\file.csv".
not a source: Give the path of a file, its bytes, or cells pasted as text.
file name: The file is {name}.
damaged workbook: >-
  The file is not a workbook, or is damaged, or has a password. Save it again from a spreadsheet
  program as XLSX, ODS or CSV.
binary file: The file is neither text nor a workbook. Save it as CSV or XLSX.
wrong encoding: >-
  The file is not text in the encoding {encoding}. Save it as CSV UTF-8, or name its encoding, as in
  encoding="cp1251".
encoding used: It is text in the encoding {name}.
web page: >-
  The file is a web page (HTML or XML), whatever its name says. Open it in a spreadsheet program,
  and save it as XLSX or CSV.
JSON file: The file is JSON. Read it with pandas.read_json, or save it as CSV.
file too large: >-
  The data take more than {most} MB, the limit (a workbook counts as unpacked). Save a copy with
  only the rows and columns that you need.
sheet too large: >-
  A sheet reaches as far as {cell}, and the limit is {most} cells. Copy the table alone into a new
  workbook.
which sheet: The workbook has the sheets {names}. Choose one, as in sheet={example}.
sheet read: It is a workbook; the sheet {name} was read.
sheets not read: >-
  Sheets not read: {names}.

# data/uploads.py
copy not saved: >-
  A copy of {name} could not be saved in the folder {folder}: {cause}. Give the path of the file
  instead.

# data/rows.py
open quote: >-
  Row {row} has a quotation mark (") that is not closed at the end of its cell. Remove the mark, or
  save the table as XLSX.
one column or two: >-
  A line such as {line} may be two numbers, or one with a decimal comma. Pass separator="," for two
  columns, or decimal="," for one.

# data/header.py
# In translating, keep the first word and "True, False": `course exam` replaces them.
wrong header: header takes True, False, or the number of the header's row.
header or data: >-
  Row {row} ({cells}) may name the columns, or may be data. Pass header={yes} if it names them, or
  header=False if it is data.
which header: Row {0} or row {1} may name the columns. Pass header={0} or header={1}.
several headers: >-
  Rows {0} to {1} may all be headings. If they are, pass header=[{0}, {1}]. Pass header={1} if a
  title comes first, or header={0} if the data start below it.

# data/grid.py
no table in file: There is no table in the first {n} rows. Check that the data were saved.
rows above: >-
  Rows skipped above the table: {rows}.
header rows: Rows {0} to {1} name the columns.
header row: Row {row} names the columns.
no header row: No row names the columns.
column renamed: Column {j} repeats the name {name}, and was renamed {new}.
empty columns: >-
  Empty columns skipped: {rows}.
wrong skip: skip takes the file's numbers for rows of data, as in skip=[7, 8].
only a header: The table has a header but no rows of data. If it is data, pass header=False.
ragged row:
  - >-
    Row {row} has {n} cell, but row {top} has {width}. Look for a lost or an extra separator; or
    name the header's row or the separator, with header= or separator=.
  - >-
    Row {row} has {n} cells, but row {top} has {width}. Look for a lost or an extra separator; or
    name the header's row or the separator, with header= or separator=.
empty rows: >-
  Empty rows skipped: {rows}.
comment rows: >-
  Comments skipped: rows {rows}.
rows below: >-
  Rows skipped below the table: {rows}.

# data/summaries.py
totals or data: >-
  These rows look like totals or means of the others: {rows}. Leave them out with skip={skip}; or,
  if they are observations, pass skip=[].

# data/columns.py
which decimal mark: >-
  {name} holds {cell} in row {row}, and the mark in it may be a decimal mark or may separate
  thousands. Name the decimal mark: decimal="," or decimal=".".
twins merged: >-
  In {name}, labels that differ only in letter case or the like were merged: {pairs}.
twins apart: >-
  In {name}, labels that differ only in letter case or the like stay apart: {pairs}.
stray unit: >-
  {name} holds {cell} in row {row}, whose unit differs from the others'. Write them all one way, or
  keep the column as text with text=[{column}].
stray word: >-
  {name} holds {cell} in row {row}, which is not a number. Correct it, treat it as missing with
  missing=[{code}], or keep the column as text with text=[{column}].
which case: >-
  {name} holds {cell} in row {row}, which differs from {usual} only in letter case or the like. Pass
  case="merge" to count such labels as one category, or case="keep" to count them as two.

# data/reader.py
wrong decimal or case: decimal takes "," or ".", and case takes "merge" or "keep".
no column to keep: There is no column {name} to keep as text. The columns are {names}.
rows skipped: >-
  Rows left out: {rows}.
summary rows: >-
  Rows of totals or means, left out: {rows}.
rows of data: >-
  Rows of data: {n}.
# In translating, keep the argument's name first, where `course exam` looks for it.
wrong separator: separator takes one character, such as ";", or "" for one column.
no separator: Each line is one cell.
tabs: Cells are separated by tabs.
spaces: Cells are separated by spaces.
separator used: Cells are separated by {mark}.
decimal marks: >-
  Decimal mark: {marks}.
read as numbers: >-
  {name}: numbers, {n} missing.
read as shares: >-
  {name}: percentages, read as shares (50% is one half), {n} missing.
read as amounts: >-
  {name}: numbers with the unit {unit}, {n} missing.
read as dates: >-
  {name}: dates, {n} missing.
read as text: >-
  {name}: text, {n} missing.
gaps in text: In {name}, {marks} means missing, as it does among the numbers.

# data/counts.py
block too small: A block of counts needs at least two rows and two columns.
labels or counts above: >-
  The first row ({cells}) may hold labels or counts. If they are labels, empty the corner cell; or
  tell read_counts with header=True or header=False.
labels or counts beside: >-
  The first column ({cells}) may hold labels or counts. If they are labels, empty the corner cell;
  or tell read_counts with labels=True or labels=False.
cell is no count: Row {row}, column {column} of the counts holds {cell}, which is not a count.

# data/tallies.py
counts or observations: >-
  A row may stand for many observations, counted in {names}. If it does, pass counts={column}. If
  each row is one observation, pass counts=False.
text for counts: >-
  {name} holds text, not counts.
too many repeats: The counts add up to more than {most}, the limit. Check them for a typo.

# data/shipped.py
no such data set: >-
  The course has no data set called {name}. Choose one of these: {names}.

# data/clouds.py
wrong cloud r: r must be a number from −1 to 1.
wrong cloud size: n must be a whole number from 3 to {most}.

# labs/own_data.py
unfit DataFrame: A DataFrame needs rows, different column names, and no reading options.
given as DataFrame: The table was given as a DataFrame.
one column only: The table has one column, and an analysis needs two. Check how it was read.
choose x and y: Choose a column for X, the explanatory variable, and one for Y.
x is y: X and Y are the same column. Choose two different ones.
counts are x or y: The column of counts cannot also be X or Y. Choose another.
several for x: >-
  x and y each take the name of one column. For several explanatory variables, use cl.fit_model("y ~
  a + b", data).
no question: There is no question to settle.
give a file: Upload, paste or name a file.
nothing read: No table has been read yet. {cause}

# labs/data_form.py
copy kept: A copy is kept in the folder “uploads”.
no file named: Type the name of a file first.
earlier table: Below is the table that was read before.
beyond checks: No check can show that the rows are independent, or that X acts on Y.
no cautions: The automatic checks found nothing.

# labs/upload.py
partial upload: Only part of the file arrived. Upload it again.
