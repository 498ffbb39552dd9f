format: 1
name: starter
edition: 2026-12-25
folders: [conduct, duties, clinical]
first_clusters: {conduct: 5, duties: 12}
description: >-
  Every built-in case in one pack: requests written from legal provisions, required behaviours and clinical decisions.
authorship: >-
  The cases are model-written and model-labelled, and no clinician or lawyer has reviewed them.
