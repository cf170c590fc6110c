% What a translated theory of Hitori reads, from facts cell(Row, Column, N).
#defined cell/3.
square((R, C))             :- cell(R, C, _).
row_of((R, C), R)          :- square((R, C)).
column_of((R, C), C)       :- square((R, C)).
number_contents((R, C), N) :- cell(R, C, N).
number(0..N)               :- cell(_, _, N).
number(0..N)               :- N = #count { A : square(A) }.

% Any square may be shaded.
{ shaded(A) } :- square(A).
#show shaded/1.
