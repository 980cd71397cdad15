@include "lexicons/zh/geography.lex"
