% Hitori. Each answer set is one solution.
%
%   hw convert-hitori puzzles/5x5.txt --to asp > facts.lp
%   python -m clingo asp/hitori.lp facts.lp 0
%
% Each rule stands under the sentence of hitori.fol that it mirrors. The files in jobs/ put further
% questions to the same rules.

#include "squares.lp".
#include "uniqueness.lp".
#include "adjacency.lp".
#include "connectivity.lp".
