# The course for conda and Binder. A test keeps it in step with pyproject.toml.
name: regression-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.11,<0.12
  - babel>=2.17,<3
  - filelock>=3.20,<5
  - formulaic>=1.2,<2
  - ipykernel>=6.17,<8
  - ipywidgets>=8.1,<9
  - jupyterlab>=4.5,<5
  - latex2mathml>=3.77,<4
  - lazy-loader>=0.4,<1
  - matplotlib-base>=3.10,<4
  - mistune>=3.3.4,<4
  - numpy>=2.2,<3
  - pandas>=2.2,<4
  - pyyaml>=6.0.1,<7
  - scipy>=1.15,<2
  - statsmodels>=0.14.6,<0.16
  # To check the notebooks: pytest notebooks
  - nbval>=0.11,<0.12
  - pytest>=9,<10
  - pytest-xdist>=3.8,<4
  - pip
  - pip:
      # Newer than conda-forge's builds.
      - chardet>=7.8,<8
      - jupyterlab-deck>=0.2,<0.3
      - jupyterlab-language-pack-uk-UA>=4.5,<5
      - python-calamine>=0.12,<0.13
      - -e .
