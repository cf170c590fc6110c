% A right encoding of Hitori, in another style than hitori.lp: it guesses where the area starts.
%
%   hw logic compare asp/examples/right.lp
%   hw solve-hitori puzzles/5x5.txt --encoding asp/examples/right.lp

{ shaded(R, C) } :- cell(R, C, _).
white(R, C) :- cell(R, C, _), not shaded(R, C).

% No number appears twice among the white cells of a row, or of a column.
:- cell(R, C1, N), cell(R, C2, N), C1 < C2, white(R, C1), white(R, C2).
:- cell(R1, C, N), cell(R2, C, N), R1 < R2, white(R1, C), white(R2, C).

% No two shaded cells share a side.
step(0, 1; 0, -1; 1, 0; -1, 0).
:- shaded(R, C), step(DR, DC), shaded(R + DR, C + DC).

% Some white cell reaches all the others.
{ start(R, C) : white(R, C) } = 1.
reached(R, C) :- start(R, C).
reached(R, C) :- white(R, C), step(DR, DC), reached(R + DR, C + DC).
:- white(R, C), not reached(R, C).

#show shaded/2.
