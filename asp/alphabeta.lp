% The leaves that alpha-beta reads, defined without running it.
%
%   python -m clingo asp/alphabeta.lp puzzles/tree9.lp -c order=rtl -c cut=strict
%
% A child is tried exactly when the window before it is open. Alpha is the most that MAX gets from
% the children already tried, here or higher up, and beta the least that MIN gets. The algorithm
% knows only a bound on some of those children, but their true values give the same cut-offs: a
% bound falls outside the window, and the true value lies still further out on the same side.
%
% Reads    what minimax.lp reads and defines
% Defines  inherits(N, A, B)    the search reaches N, with alpha A and beta B
%          window(N, I, A, B)   alpha and beta at N after I children
%          tries(N, I)          N goes on to its I-th child
%          evaluated(N)         the leaf N is read
%          cutoff(N)            N is reached, but leaves a child untried
#include "minimax.lp".
#const cut = ties.     % or strict
#const bounds = deep.  % or shallow

inherits(N, #inf, #sup) :- top(N).

% MAX raises alpha to its best so far, and MIN lowers beta.
window(N, 0, A, B) :- inherits(N, A, B), children(N, _).
window(N, I, V, B) :- tries(N, I), best(N, I, V), inherits(N, A, B), player(N, max), V > A.
window(N, I, A, B) :- tries(N, I), best(N, I, V), inherits(N, A, B), player(N, max), V <= A.
window(N, I, A, V) :- tries(N, I), best(N, I, V), inherits(N, A, B), player(N, min), V < B.
window(N, I, A, B) :- tries(N, I), best(N, I, V), inherits(N, A, B), player(N, min), V >= B.

% The search goes on while the window is open. Under strict cuts, a tie leaves it open.
tries(N, I + 1) :- window(N, I, A, B), turn(N, I + 1, _), A < B.
tries(N, I + 1) :- window(N, I, A, A), turn(N, I + 1, _), cut = strict.

% A child inherits the whole window or, if bounds are shallow, only its parent's own best.
enters(N, I - 1, C) :- tries(N, I), turn(N, I, C).
inherits(C, A, B)    :- enters(N, I, C), bounds = deep, window(N, I, A, B).
inherits(C, V, #sup) :- enters(N, I, C), bounds = shallow, best(N, I, V), player(N, max).
inherits(C, #inf, V) :- enters(N, I, C), bounds = shallow, best(N, I, V), player(N, min).

evaluated(N) :- inherits(N, _, _), leaf(N, _).
cutoff(N) :- inherits(N, _, _), children(N, M), not tries(N, M).

#show evaluated/1.
#show cutoff/1.
