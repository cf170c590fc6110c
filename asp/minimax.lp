% The minimax value of a game tree.
%
%   python -m clingo asp/minimax.lp puzzles/tree9.lp -c root=min
%
% Reads    top(N)           N is the root
%          child(N, K, C)   C is the K-th child of N, from 1, left to right
%          leaf(N, V)       N is a leaf worth V: an integer, #inf or #sup
%          plays(N, P)      P moves at N; where this is not given, the players alternate
% Defines  player(N, P)     P, max or min, moves at N
%          turn(N, I, C)    C is the I-th child of N to be tried
%          best(N, I, V)    V is the best that N's player gets from the first I children tried
%          value(N, V)      V is the minimax value of N
#const root = max.   % or min
#const order = ltr.  % or rtl; it only decides among equally good moves
#defined child/3.    % a single leaf has none
#defined plays/2.

% Unless the tree says who moves, it is the opponent of whoever moved last.
opponent(max, min; min, max).
player(N, P) :- plays(N, P).
player(N, root) :- top(N), not plays(N, _).
player(C, Q) :- child(N, _, C), player(N, P), opponent(P, Q), not plays(C, _).

children(N, K) :- child(N, K, _), not child(N, K + 1, _).
turn(N, K, C)         :- child(N, K, C), order = ltr.
turn(N, M + 1 - K, C) :- child(N, K, C), order = rtl, children(N, M).

% Each player starts from the worst there is, and keeps the better of that and the next child.
best(N, 0, #inf) :- player(N, max), children(N, _).
best(N, 0, #sup) :- player(N, min), children(N, _).
offer(N, I, V) :- turn(N, I, C), value(C, V).
best(N, I + 1, V) :- best(N, I, B), offer(N, I + 1, V), player(N, max), V > B.
best(N, I + 1, B) :- best(N, I, B), offer(N, I + 1, V), player(N, max), V <= B.
best(N, I + 1, V) :- best(N, I, B), offer(N, I + 1, V), player(N, min), V < B.
best(N, I + 1, B) :- best(N, I, B), offer(N, I + 1, V), player(N, min), V >= B.

value(N, V) :- leaf(N, V).
value(N, V) :- children(N, M), best(N, M, V).

% The best move is the first one tried that attains the root's value.
root_value(V) :- top(N), value(N, V).
best_turn(T) :- top(N), root_value(V), T = #min { I : offer(N, I, V) }.
best_move(K) :- top(N), best_turn(I), turn(N, I, C), child(N, K, C).

#show root_value/1.
#show best_move/1.
