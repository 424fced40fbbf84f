import gc

import numpy as np
import pytest

from tilewit import BadValueError, Belief, Eye, Grid, Motion


def test_a_wanderer_spreads_and_a_look_rules_cells_out():
    belief = Belief(Grid(".....\n#####"), moves=4)
    gc.collect()  # the belief alone keeps its grid
    assert belief.entropy == pytest.approx(np.log2(5))
    assert belief.place((2, 0))
    assert belief.spread()
    assert belief.to_array() == pytest.approx(np.array([[0, 1, 1, 1, 0], [0] * 5]) / 3)
    assert belief.look([Eye((0, 0), radius=1), Eye((2, 0), radius=0, miss=0.5)])
    assert (belief.likeliest, belief.chance((2, 0))) == ((3, 0), pytest.approx(1 / 3))
    assert not belief.place((0, 0))
    belief.reset()
    assert belief.chance((4, 0)) == pytest.approx(0.2)


def test_sounds_and_other_evidence():
    belief = Belief(Grid("......"))
    assert belief.hear((0, 0), None, range=1)
    assert belief.to_array()[0] == pytest.approx([0, 0, 0.25, 0.25, 0.25, 0.25])
    assert belief.hear((0, 0), 3, error=1)
    assert belief.to_array()[0] == pytest.approx([0, 0, 0.25, 0.5, 0.25, 0])
    assert belief.weigh([[1, 1, 0, 1, 6, 1]])
    assert belief.chance((4, 0)) == pytest.approx(0.75)
    assert not belief.hear((0, 0))
    assert belief.likeliest == (0, 0)


def test_it_learns_which_motion_the_hider_follows():
    belief = Belief(Grid("..."), motions=[Motion(kind="still", prior=3), Motion(kind="restless")])
    belief.place((0, 0))
    assert belief.motion_chances == pytest.approx([0.75, 0.25])
    belief.spread()
    belief.look([Eye((0, 0), radius=0)])
    assert belief.motion_chances == [0, 1]


def test_bad_evidence_is_refused():
    grid = Grid("...")
    with pytest.raises(BadValueError, match="map"):
        Belief(grid).place((3, 0))
    with pytest.raises(ValueError, match="shape"):
        Belief(grid).weigh([1, 1, 1])
    with pytest.raises(ValueError, match="distance"):
        Belief(grid).hear((0, 0), -1)
    with pytest.raises(ValueError, match="above 0"):
        Belief(grid, motions=[Motion(stay=0)])
