@include "lexicons/de/geography.lex"
