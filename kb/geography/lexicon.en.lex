@include "lexicons/en/geography.lex"
