"""Every lab that has a canvas, with its lesson's data and all its layers on, as notebook code."""

_HOURS = '[2, 4, 5, 6, 8, 9], [35, 45, 48, 58, 72, 78], names=("study time", "score")'
_EXAM = '[[80, 20], [60, 40]], rows=["On campus", "Online"], columns=["Passed", "Failed"]'
_VOTES = (
    '[[548, 1126, 11868], [676, 146, 3700]], rows=["Candidate 1", "Candidate 2"], '
    'columns=["Lviv", "Kharkiv", "Other regions"], names=("vote", "region")'
)
_TRAVEL = (
    '[[20, 10, 10], [10, 30, 20]], rows=["Dormitory", "In town"], columns=["Walk", "Bus", "Cycle"]'
)
_STALL = (
    "[1, 2, 3, 4, 6, 7, 8, 9], [12, 30, 18, 44, 28, 52, 40, 56], "
    'names=("sunshine", "sales"), units=("hours", "cups"), other_unit=("minutes", 60)'
)
_STAFF = '[36, 40, 44, 47, 50, 53, 39, 42, 45], list("AAABBBCCC"), names=("salary", "department")'
_DELIVERIES = (
    '[10, 20, 30] * 2, [3, 4, 5, 2, 2.5, 3], ["consumer"] * 3 + ["business"] * 3, lines="free"'
)


def _lab(name: str, arguments: str, *switches: str) -> tuple[str, str]:
    lines = [f"lab = cl.{name}({arguments})", *(f"lab.use({switch})" for switch in switches), "lab"]
    return name, "\n".join(lines)


LABS = dict(
    [
        _lab("ScatterLab", _HOURS, '"show_residuals", True'),
        _lab("TableLab", _EXAM),
        _lab("PairingLab", 'cl.load("penguins"), "flipper_length_mm", "body_mass_g"'),
        _lab("DependenceLab", ""),
        _lab("ProbabilityLab", _VOTES, '"view", "by_column"'),
        _lab("ExpectedLab", _TRAVEL),
        _lab("ChiSquareLab", _EXAM, '"show_settings", True', '"show_shuffles", True', '"thousand"'),
        _lab("ShapesLab", "", '"show_line", True'),
        _lab("CorrelationLab", _STALL),
        _lab("GuessLab", ""),
        _lab("RetestLab", 'group="top", show_line=True'),
        _lab("ConfoundingLab", 'favour="poor", hold_soil=True, show_experiment=True'),
        _lab("LeastSquaresLab", _HOURS, '"show_map", True', '"show_best", True'),
        _lab("SamplingLab", "samples=200", '"show_intervals", True'),
        _lab("VarianceLab", _HOURS, '"show_residuals", True'),
        _lab("DummyLab", _STAFF, '"show_design", True'),
        _lab("InteractionLab", _DELIVERIES),
        _lab("TransformLab", '*(cl.load("engel")[c] for c in ("income", "food"))', '"log_y", True'),
    ]
)
