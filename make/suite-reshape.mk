# What the suite of reshapes runs.
test-reshape: standins $(filter $(addprefix $(BUILD)/examples/mpi/,pencils slabs stencil),$(MPI_PROGRAMS))
