% No two shaded squares share a side.
%
% Reads    adjacent/2, shaded/1

%   axiom adjacency: ∀a, b: SQUARE (ADJACENT(a, b) → ¬(SHADED?(a) ∧ SHADED?(b))).
%
% ADJACENT is symmetric, so one order of each pair is enough.
:- adjacent(A, B), A < B, shaded(A), shaded(B).
