import pytest

from hw import OutOfTime
from hw.hitori import Encoding
from hw.hitori.theory import compare


def test_comparing_says_that_the_time_went_on_grounding():
    endless = Encoding("step(0). step(T+1) :- step(T). {shaded(R,C)} :- cell(R,C,_).")
    with pytest.raises(OutOfTime, match="probably in grounding"):
        compare(endless, seconds=0.2)
