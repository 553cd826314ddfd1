course-mutate: Try mechanical faults in the solutions, and list those that pass.
option-region: Just this marked region of the solution.
