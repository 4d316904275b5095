"""One seed decides a whole run, the choices of `tests/campaign/moves` included."""

import random

from hypothesis.control import BuildContext
from hypothesis.internal.conjecture.data import ConjectureData


class Chance(random.Random):
    def draw(self, strategy):
        """Hypothesis has no public way to take one seeded example outside a test of its own."""
        data = ConjectureData(random=self)
        with BuildContext(data, wrapped_test=None):
            return data.draw(strategy)

    def one_in(self, number):
        return self.randrange(number) == 0

    def shuffled(self, things):
        return self.sample(sorted(things), len(things))
