% The vocabulary. ASP has no functions, so ROW-OF(a) = r becomes the relation row_of(A, R).
%
% Reads    cell(Row, Column, N)    the puzzle, counted from 1; N is `none` where there is no number
% Defines  square(A)               SQUARE; a square is the pair (Row, Column)
%          row_of(A, R)            ROW-OF
%          column_of(A, C)         COLUMN-OF
%          number_contents(A, N)   NUMBER-CONTENTS
%          shaded(A)               SHADED?
%          adjacent(A, B)          ADJACENT

#defined cell/3.

square((R, C))             :- cell(R, C, _).
row_of((R, C), R)          :- square((R, C)).
column_of((R, C), C)       :- square((R, C)).
number_contents((R, C), N) :- cell(R, C, N), N != none.

% Any square may be shaded. The other files rule out the shadings that break a rule.
{ shaded(A) } :- square(A).

%   define ADJACENT(a, b: SQUARE) :=
%       ROW-OF(a) = ROW-OF(b) ∧ CONSECUTIVE(COLUMN-OF(a), COLUMN-OF(b))
%       ∨ COLUMN-OF(a) = COLUMN-OF(b) ∧ CONSECUTIVE(ROW-OF(a), ROW-OF(b)).
adjacent((R, C), B) :- square((R, C)), B = (R, (C - 1; C + 1)), square(B).
adjacent((R, C), B) :- square((R, C)), B = ((R - 1; R + 1), C), square(B).

#show shaded/1.
