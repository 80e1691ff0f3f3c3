# A pack that needs only name resolution. It is data for the speed benchmark, not a migration.
api: 1
id: renames
title: Plain numpy renames
old: {distribution: numpy, modules: [numpy], versions: "<2"}
new: {distribution: numpy}

rules:
  - name: aliases
    summary: Aliases that numpy removed give way to the names that they stood for.
    source: https://numpy.org/doc/stable/numpy_2_0_migration_guide.html
    symbols:
      numpy.Inf: numpy.inf
      numpy.NaN: numpy.nan
      numpy.alltrue: numpy.all
      numpy.complex_: numpy.complex128
      numpy.cumproduct: numpy.cumprod
      numpy.float: numpy.float64
      numpy.float_: numpy.float64
      numpy.int: numpy.int_
      numpy.product: numpy.prod
      numpy.sometrue: numpy.any
      numpy.string_: numpy.bytes_
      numpy.trapz: numpy.trapezoid
      numpy.unicode_: numpy.str_
