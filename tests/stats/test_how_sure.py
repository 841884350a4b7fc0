"""The figures and claims of "How sure is the line?", to the syllabus's rounding."""

import numpy as np
import pytest
from scipy import stats

import course_lib as cl
from course_lib.stats.sampling import lines, noisy, resampled_rows

PENGUINS = cl.load("penguins")
ADELIE = PENGUINS[PENGUINS.species == "Adelie"]


def mass_on_flipper(birds):
    return cl.fit_line(birds.flipper_length_mm, birds.body_mass_g)


def test_the_six_students():
    fit = cl.fit_line([2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78])
    assert round(fit.se_b1, 3) == 0.403
    assert np.round(fit.slope_interval(), 2).tolist() == [5.24, 7.48]


def test_the_adelies():
    fit = mass_on_flipper(ADELIE)
    assert (fit.n, round(fit.b1, 2), round(fit.se_b1, 3)) == (151, 32.83, 5.076)
    assert np.round(fit.slope_interval(), 2).tolist() == [22.80, 42.86]


@pytest.mark.parametrize(("birds", "t"), [(PENGUINS, 4.96), (ADELIE, 0.58)])
def test_all_species_together_bend_and_the_adelies_do_not(birds, t):
    model = cl.fit_model("body_mass_g ~ flipper_length_mm + I(flipper_length_mm**2)", birds)
    assert round(model.t.iloc[-1], 2) == t


def test_the_pooled_interval_misses_the_birds_near_200_mm():
    fit = mass_on_flipper(PENGUINS)
    near = abs(fit.x - 200) <= 2
    assert (near.sum(), round(fit.y[near].mean()), round(fit.predict(200))) == (28, 3898, 4156)
    assert np.round(fit.confidence_interval(200)).tolist() == [4114, 4198]
    above = [(fit.residuals[rows] > 0).mean() for rows in (fit.x <= 182, near, fit.x >= 220)]
    assert above[0] > 0.6 and above[1] < 0.4 and above[2] > 0.6


def test_the_adelies_interval_holds_theirs():
    fit = mass_on_flipper(ADELIE)
    low, high = fit.confidence_interval(200)
    assert low < fit.y[abs(fit.x - 200) <= 2].mean() < high


def test_the_gentoos_interval_lies_above_the_adelies():
    gentoo = PENGUINS[PENGUINS.species == "Gentoo"].dropna(subset=["body_mass_g"])
    theirs = stats.linregress(gentoo.flipper_length_mm, gentoo.body_mass_g)
    low, high = stats.t.interval(0.95, len(gentoo) - 2, theirs.slope, theirs.stderr)
    marks = cl.check("slope-6", low=low, high=high).marks
    assert (marks["low"].status, marks["high"].status) == ("right", "right")
    assert low > 42.86


def test_the_usual_slips_in_the_gentoos_exercise_are_named():
    def by_n(x, y):
        residuals = y - np.polyval(np.polyfit(x, y, 1), x)
        return residuals.std() / np.sqrt(((x - x.mean()) ** 2).sum())

    low, high = mass_on_flipper(ADELIE).slope_interval()
    said = str(cl.check("slope-6", standard_error=by_n, low=low, high=high))
    assert "You divided SSE by n." in said
    assert said.count("This is for the Adélies.") == 2


@pytest.mark.parametrize("z", [2, 1.96])
def test_a_round_number_in_place_of_t_is_named(z):
    gentoo = PENGUINS[PENGUINS.species == "Gentoo"].dropna(subset=["body_mass_g"])
    line = stats.linregress(gentoo.flipper_length_mm, gentoo.body_mass_g)
    low, high = line.slope - z * line.stderr, line.slope + z * line.stderr
    assert str(cl.check("slope-6", low=low, high=high)).count("You used 2 or 1.96") == 2


def test_a_bootstrap_of_six_points_covers_too_seldom():
    x, covered = np.array([2.0, 4, 5, 6, 8, 9]), []
    for seed, y in enumerate(noisy(3 * x, 8, 1000, seed=0)):
        rows = resampled_rows(6, 400, seed)
        low, high = np.nanquantile(lines(x[rows], y[rows]).b1, [0.025, 0.975])
        covered.append(low <= 3 <= high)
    assert 0.8 < np.mean(covered) < 0.935
