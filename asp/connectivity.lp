% The unshaded squares form one area.
%
% Reads    square/1, adjacent/2, shaded/1
% Defines  before(A, B)   BEFORE, where A comes just before B in reading order
%          root(A)        ROOT, the first unshaded square in that order
%          connected(B)   CONNECTED(root, B); no other pairs are needed, which keeps grounding small

%   define BEFORE(a, b: SQUARE) :=
%       ROW-OF(a) < ROW-OF(b) ∨ ROW-OF(a) = ROW-OF(b) ∧ COLUMN-OF(a) < COLUMN-OF(b).
%
% Only the pairs with no square between them are listed; the rules for ROOT follow that chain.
before((R, C), (R, C + 1)) :- square((R, C)), square((R, C + 1)).
before((R, C), (R + 1, 1)) :- square((R, C)), not square((R, C + 1)), square((R + 1, 1)).

%   define ROOT(a: SQUARE) := ¬SHADED?(a) ∧ ∀b: SQUARE (BEFORE(b, a) → SHADED?(b)).
only_shaded_before((1, 1)).
only_shaded_before(B) :- only_shaded_before(A), shaded(A), before(A, B).
root(A)               :- only_shaded_before(A), not shaded(A).

%   inductive CONNECTED(a, b: SQUARE) :=
%       ¬SHADED?(b) ∧ (a = b ∨ ∃c: SQUARE (CONNECTED(a, c) ∧ ADJACENT(c, b))).
%
% An answer set holds only what its rules derive, so two squares cannot vouch for each other.
connected(A) :- root(A).
connected(B) :- not shaded(B), connected(C), adjacent(C, B).

%   axiom connectivity: ∀a, b: SQUARE (ROOT(a) ∧ ¬SHADED?(b) → CONNECTED(a, b)).
:- square(B), not shaded(B), not connected(B).
