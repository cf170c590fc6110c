% No number appears twice among the unshaded squares of a row or column.
%
% Reads    row_of/2, column_of/2, number_contents/2, shaded/1
% Defines  same_line(A, Line)   A lies in Line; SAME-LINE(a, b) holds of two squares of one Line
%          printed(N)           some square holds the number N
%          shows(A, N)          A holds N and is unshaded

%   define SAME-LINE(a, b: SQUARE) :=
%       ROW-OF(a) = ROW-OF(b) ∨ COLUMN-OF(a) = COLUMN-OF(b).
%
% Naming the line saves listing the pairs, of which a 200x200 grid has eight million.
same_line(A, row(R))    :- row_of(A, R).
same_line(A, column(C)) :- column_of(A, C).

%   axiom uniqueness: ∀a, b: SQUARE (
%       a ≠ b ∧ SAME-LINE(a, b) ∧ NUMBER-CONTENTS(a) = NUMBER-CONTENTS(b)
%       → SHADED?(a) ∨ SHADED?(b)).
%
% A counterexample is two squares of one line that show the same number.
printed(N)  :- number_contents(_, N).
shows(A, N) :- number_contents(A, N), not shaded(A).
:- same_line(_, Line), printed(N), #count { A : same_line(A, Line), shows(A, N) } >= 2.
