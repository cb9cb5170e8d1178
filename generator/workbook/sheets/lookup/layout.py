"""The positions of the parts of Lookup. Inputs and answer are first, for a phone's screen."""

ANSWER_ROW, HEADER_ROW = 3, 6
LABEL_COLUMN, INPUT_COLUMN = 1, 2
STEP_COLUMN = 4
VARIANT_COLUMN = 7
