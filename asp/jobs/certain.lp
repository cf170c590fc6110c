% On which squares do all the solutions agree?
%
% With --enum-mode=cautious clingo finds the shown atoms that every answer set has. So show both
% what is shaded and what is not.
#show unshaded(A) : square(A), not shaded(A).
