% Every grid of one shape at once: clingo chooses the numbers.
%
% A batch grounds this once with hitori.lp, and each puzzle assumes its own cell/3 atoms. The search
% for a counterexample to a theory leaves the choice to clingo.
%
% Reads    shape(Height, Width, Highest)   the numbers run from 1 to Highest
{ cell(R, C, 1..Highest) } = 1 :- shape(Height, Width, Highest), R = 1..Height, C = 1..Width.
