% No number appears twice among the unshaded squares of a row or column.
%
% Reads    row_of/2, column_of/2, number_contents/2, shaded/1
% Defines  holds(Line, N, A)   square A lies in Line and holds the number N

%   define SAME-LINE(a, b: SQUARE) :=
%       ROW-OF(a) = ROW-OF(b) ∨ COLUMN-OF(a) = COLUMN-OF(b).
holds(row(R), N, A)    :- number_contents(A, N), row_of(A, R).
holds(column(C), N, A) :- number_contents(A, N), column_of(A, C).

%   axiom uniqueness: ∀a, b: SQUARE (
%       a ≠ b ∧ SAME-LINE(a, b) ∧ NUMBER-CONTENTS(a) = NUMBER-CONTENTS(b)
%       → SHADED?(a) ∨ SHADED?(b)).
%
% A counterexample is two such squares, both unshaded. Counting finds it without listing every pair.
:- holds(Line, N, _), #count { A : holds(Line, N, A), not shaded(A) } >= 2.
