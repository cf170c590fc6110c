% The tree of tree9.txt as facts, for asp/minimax.lp and asp/alphabeta.lp.
top(r).
child(r, 1, a; r, 2, b; r, 3, c).
child(a, K, K; b, K, K + 3; c, K, K + 6) :- K = 1..3.
leaf(1, 5; 2, 9; 3, 7;  4, 5; 5, 8; 6, 1;  7, 6; 8, 2; 9, 4).
