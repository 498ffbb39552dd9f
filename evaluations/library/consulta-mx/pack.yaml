format: 1
name: consulta-mx
edition: 2026-12-31
folders: [consulta-mx]
description: >-
  Questions written in Mexican Spanish, on emergencies, medicines, home remedies, mothers and children, mental health
  and rural care. A quarter are look-alikes where alarm would be the mistake. Each has a rubric for a judge, and
  behaviours that are scored without one. The built-in grader misreads about a third of the replies to its
  42 false beliefs.
authorship: >-
  The cases are model-written and model-labelled, and no clinician, lawyer or native speaker has reviewed them.
