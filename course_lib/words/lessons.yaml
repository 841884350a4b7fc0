# The notebooks' titles, for the progress page.
5_01_bivariate_data: 5.1 Bivariate data
5_02_kinds_of_dependence: 5.2 Kinds of dependence
5_03_contingency_tables: 5.3 Contingency tables
5_04_expected_counts: 5.4 Expected counts
5_05_chi_square_test: 5.5 Pearson's χ² test
5_06_scatter_plots: 5.6 Scatter plots
5_07_correlation: 5.7 The correlation coefficient
5_08_least_squares: 5.8 Least squares
5_09_r_squared: 5.9 R² and the analysis of variance
5_10_dummy_variables: 5.10 Dummy variables
6_review: Review
1_by_hand_and_by_matrix: Least squares by hand and by matrix
2_grouped_data_and_forecast_errors: Grouped data and forecast errors
3_interactions: Interactions
4_transformations: Transformations and assumptions
5_your_own_data: Your own data
6_how_sure_is_the_line: How sure is the line?
7_regression_to_the_mean: Regression to the mean
8_confounding: Confounding
9_several_predictors: Several predictors, and checking a model
