course-mutate: Essaie des fautes mécaniques dans les solutions, et liste celles qui passent.
option-region: Seulement cette région marquée de la solution.
