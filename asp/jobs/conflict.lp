% Which numbers leave a puzzle without a solution?
%
% The grid starts empty. Assuming kept(R, C) puts a number back, and clingo names a set of
% assumptions that cannot hold together.
%
% Reads    suspect(R, C, N)   the number N of the puzzle, which may be to blame
#defined suspect/3.

{ kept(R, C) } :- suspect(R, C, _).
number_contents((R, C), N) :- suspect(R, C, N), kept(R, C).
