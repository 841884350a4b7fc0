# The lessons in order, by the names of their sets in bank/, with how many challenges each lab has.

- id: "5.1"
  title: 5.1 Bivariate data
  notebook: 5_01_bivariate_data
  challenges: {PairingLab: 3}

- id: "5.2"
  title: 5.2 Kinds of dependence
  notebook: 5_02_kinds_of_dependence
  challenges: {DependenceLab: 3}

- id: "5.3"
  title: 5.3 Contingency tables
  notebook: 5_03_contingency_tables
  challenges: {ProbabilityLab: 3}

- id: "5.4"
  title: 5.4 Expected counts
  notebook: 5_04_expected_counts
  challenges: {ExpectedLab: 3}

- id: "5.5"
  title: 5.5 Pearson's χ² test
  notebook: 5_05_chi_square_test
  challenges: {ChiSquareLab: 3, TableLab: 2}

- id: "5.6"
  title: 5.6 Scatter plots
  notebook: 5_06_scatter_plots
  challenges: {ShapesLab: 3}

- id: "5.7"
  title: 5.7 The correlation coefficient
  notebook: 5_07_correlation
  challenges: {CorrelationLab: 3, GuessLab: 2}

- id: "5.8"
  title: 5.8 Least squares
  notebook: 5_08_least_squares
  challenges: {LeastSquaresLab: 2, SamplingLab: 1, ScatterLab: 2}

- id: "5.9"
  title: 5.9 R² and the analysis of variance
  notebook: 5_09_r_squared
  challenges: {VarianceLab: 3}

- id: "5.10"
  title: 5.10 Dummy variables
  notebook: 5_10_dummy_variables
  challenges: {DummyLab: 3}

- id: review
  title: Review
  notebook: 6_review
  challenges: {}

- id: matrix
  title: Least squares by hand and by matrix
  notebook: further/1_by_hand_and_by_matrix
  challenges: {LeastSquaresLab: 2}

- id: grouped
  title: Grouped data and forecast errors
  notebook: further/2_grouped_data_and_forecast_errors
  challenges: {ScatterLab: 2}

- id: interactions
  title: Interactions
  notebook: further/3_interactions
  challenges: {InteractionLab: 3}

- id: logs
  title: Transformations and assumptions
  notebook: further/4_transformations
  challenges: {TransformLab: 3}

- id: data
  title: Your own data
  notebook: further/5_your_own_data
  challenges: {TableLab: 2}

- id: slope
  title: How sure is the line?
  notebook: further/6_how_sure_is_the_line
  challenges: {SamplingLab: 4}

- id: mean
  title: Regression to the mean
  notebook: further/7_regression_to_the_mean
  challenges: {RetestLab: 3}

- id: confounding
  title: Confounding
  notebook: further/8_confounding
  challenges: {ConfoundingLab: 3}

- id: model
  title: Several predictors, and checking a model
  notebook: further/9_several_predictors
  challenges: {ScatterLab: 2}
