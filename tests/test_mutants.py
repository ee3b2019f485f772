import ast

import pytest

from tests.mutants import MUTANTS, mutated


@pytest.mark.parametrize("name", MUTANTS)
def test_each_mutant_still_fits_the_source(name):
    _, text = mutated(name)
    assert ast.parse(text).body
